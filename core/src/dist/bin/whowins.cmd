@echo off
rem Starts whowins from the jars in ..\lib. JAVA_HOME picks the Java, and JAVA_OPTS adds JVM options.
rem This launcher has not been tested on Windows.
setlocal
set "WHOWINS_JAVA=java"
if defined JAVA_HOME set "WHOWINS_JAVA=%JAVA_HOME%\bin\java"
"%WHOWINS_JAVA%" -Xlog:disable -XX:-UsePerfData -XX:-DontCompileHugeMethods -Xss256m -Djava.awt.headless=true -XX:MaxRAMPercentage=80 %JAVA_OPTS% -cp "%~dp0..\lib\*" whowins.ui.cli.Main %*
if %ERRORLEVEL% neq 1 exit /b %ERRORLEVEL%
rem Status 1 means a counterexample, but Java also gives it when it cannot start.
"%WHOWINS_JAVA%" -Xss256m -XX:MaxRAMPercentage=80 %JAVA_OPTS% -cp "%~dp0..\lib\*" whowins.ui.cli.JvmStartCheck >nul 2>&1
if %ERRORLEVEL% equ 64 exit /b 1
exit /b 2
