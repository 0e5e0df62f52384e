<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.proviso</groupId>
    <artifactId>proviso-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>proviso-smt-gen</artifactId>
  <description>First-order reasoning with Z3.</description>

  <dependencies>
    <dependency>
      <groupId>dev.proviso</groupId>
      <artifactId>proviso-logic</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sosy-lab</groupId>
      <artifactId>java-smt</artifactId>
      <version>5.0.1</version>
      <exclusions>
        <exclusion>
          <groupId>io.github.uuverifiers</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>de.uni-freiburg.informatik.ultimate</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- Later builds of Z3 need a newer glibc than Debian 12 has. -->
    <dependency>
      <groupId>tools.aqua</groupId>
      <artifactId>z3-turnkey</artifactId>
      <version>4.14.1</version>
    </dependency>
  </dependencies>
</project>
