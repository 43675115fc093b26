@echo off
rem Double-click to play, or drop a scene, a save or a mesh on it. It installs what is missing
rem into this folder, then runs "stampede" with the same arguments.
setlocal
set "ROOT=%~dp0"
if not exist "%ROOT%pyproject.toml" goto not_extracted

set "UV=uv.exe"
"%UV%" --version >nul 2>&1
if "%errorlevel%"=="0" goto install
set "UV=%ROOT%.tools\bin\uv.exe"
if exist "%UV%" goto install

echo Fetching uv, which installs Python and the game's libraries.
rem With no Python installed, python.exe is a stub that fails.
py.exe -3 -m pip install --quiet --upgrade --target "%ROOT%.tools" uv >nul 2>&1
if exist "%UV%" goto install
python.exe -m pip install --quiet --upgrade --target "%ROOT%.tools" uv >nul 2>&1
if exist "%UV%" goto install
set "RELEASE=https://github.com/astral-sh/uv/releases/latest/download"
set "ARCHIVE=%ROOT%.tools\uv.zip"
mkdir "%ROOT%.tools\bin" 2>nul
curl.exe --fail --location --progress-bar -o "%ARCHIVE%" "%RELEASE%/uv-x86_64-pc-windows-msvc.zip"
rem By its full name, since Git's tar cannot read a zip.
if exist "%ARCHIVE%" "%SystemRoot%\System32\tar.exe" -xf "%ARCHIVE%" -C "%ROOT%.tools\bin"
if not exist "%UV%" goto no_uv

:install
rem Panda3D has no build for Arm, where Windows runs the x64 one.
if "%PROCESSOR_ARCHITECTURE%"=="ARM64" set "UV_PYTHON=cpython-3.13-windows-x86_64-none"
set "QUIET=--quiet"
if exist "%ROOT%.venv\Scripts\stampede.exe" goto sync
echo Installing the game's libraries. The first start takes a few minutes.
set "QUIET="
:sync
"%UV%" sync --project "%ROOT%." --frozen --inexact --no-dev %QUIET%
if not "%errorlevel%"=="0" goto not_installed

"%ROOT%.venv\Scripts\python.exe" -P -m stampede %*
set "STATUS=%errorlevel%"
if "%STATUS%"=="0" exit /b 0
if "%STATUS%"=="130" exit /b 130
echo.
echo Desktop Stampede stopped with code %STATUS%. Any message above gives the cause.
if exist "%SystemRoot%\System32\msvcp140.dll" goto wait
echo This computer lacks Microsoft's Visual C++ runtime, which the game needs. Install it from
echo https://aka.ms/vs/17/release/vc_redist.x64.exe
goto wait

:not_extracted
echo The rest of the game is not beside this file. If it came as a zip, right-click the zip,
echo choose "Extract All", and start this file in the folder that it makes.
goto failed

:no_uv
echo.
echo uv could not be fetched. Check the internet connection, and that this folder may be written to.
echo Or install it yourself with "winget install astral-sh.uv", and start this again.
goto failed

:not_installed
echo.
echo The game's libraries could not be installed. The message above gives the cause.
echo It needs 64-bit Windows 10 or 11, the internet on the first start, 2 GB of free space, and a
echo folder that may be written to and is not deep inside others, such as C:\Games\Stampede.

:failed
set "STATUS=2"
:wait
rem Or the window would close with the message unread.
pause
exit /b %STATUS%
