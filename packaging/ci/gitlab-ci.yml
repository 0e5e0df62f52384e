# Add to .gitlab-ci.yml, and set the first three variables.
proviso:
  image: debian:12
  variables:
    MODEL: model
    PROVISO_REPOSITORY: https://example.com/proviso.git
    PROVISO_REVISION: main
    PROVISO_CACHE: $CI_PROJECT_DIR/.cache/proviso
    MAVEN_OPTS: -Dmaven.repo.local=$CI_PROJECT_DIR/.cache/maven
  cache:
    key: proviso
    paths: [.cache]
    when: always
  before_script:
    - apt-get update
    - apt-get install -y --no-install-recommends ca-certificates git default-jdk-headless maven gcc libc6-dev spin
    - git clone "$PROVISO_REPOSITORY" /opt/proviso
    - git -C /opt/proviso checkout "$PROVISO_REVISION"
  script:
    - /opt/proviso/proviso check "$MODEL" --report proviso.xml --report proviso.html
  artifacts:
    when: always
    paths: [proviso.html]
    reports:
      junit: proviso.xml
