<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.proviso</groupId>
    <artifactId>proviso-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>proviso-bench</artifactId>
  <description>The benchmark. It is built here to be linted, and run by bench/run.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.proviso</groupId>
      <artifactId>proviso-enforcer</artifactId>
    </dependency>
  </dependencies>
</project>
