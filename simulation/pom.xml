<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.proviso</groupId>
    <artifactId>proviso-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>proviso-simulation</artifactId>
  <description>Timed runs, trace predicates and design-space search.</description>

  <dependencies>
    <dependency>
      <groupId>dev.proviso</groupId>
      <artifactId>proviso-verifier</artifactId>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
      <version>4.4.0</version>
    </dependency>
    <!-- For its fast reading and writing of floating-point numbers. -->
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <!-- Hipparchus 5 needs Java 21. -->
    <dependency>
      <groupId>org.hipparchus</groupId>
      <artifactId>hipparchus-ode</artifactId>
      <version>4.0.2</version>
    </dependency>
  </dependencies>
</project>
