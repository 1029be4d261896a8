<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>whowins</groupId>
    <artifactId>whowins-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>whowins-z3</artifactId>
  <name>whowins-z3</name>
  <description>The SMT solver Z3 in a process of its own, which whowins needs for proofs.</description>

  <dependencies>
    <dependency>
      <groupId>tools.aqua</groupId>
      <artifactId>z3-turnkey</artifactId>
      <version>4.14.1</version>
    </dependency>
    <dependency>
      <groupId>tools.aqua</groupId>
      <artifactId>turnkey-support</artifactId>
      <version>1.0.0</version>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>launcher</id>
      <activation>
        <property>
          <name>launcher</name>
        </property>
      </activation>
      <properties>
        <build.folder>${launcher.folder}/z3</build.folder>
      </properties>
    </profile>
  </profiles>
</project>
