<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.proviso</groupId>
    <artifactId>proviso-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>proviso-logic</artifactId>
  <description>The contract language: formulas, contracts and domains.</description>

  <dependencies>
    <dependency>
      <groupId>dev.proviso</groupId>
      <artifactId>proviso-aadl</artifactId>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>..</directory>
        <targetPath>dev/proviso/builtin</targetPath>
        <includes>
          <include>domains/**</include>
          <include>contracts/**</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
