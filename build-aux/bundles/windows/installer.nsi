; Installs Partita for one user. build-aux/windows defines VERSION, WORK and OUTPUT.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Partita"
!define SUFFIX_KEY "Software\Classes\.partita"
!define TYPE "Partita.Document"
!define TYPE_KEY "Software\Classes\${TYPE}"
!define PROGRAM "$INSTDIR\bin\partita.exe"

Name "Partita"
OutFile "${OUTPUT}"
BrandingText "Partita ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Partita"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON "${WORK}/partita/data/partita.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE SimpChinese

LangString TypeName ${LANG_ENGLISH} "Partita document"
LangString TypeName ${LANG_RUSSIAN} "Документ Partita"
LangString TypeName ${LANG_SIMPCHINESE} "Partita 文档"
LangString CloseIt ${LANG_ENGLISH} "Partita is running. Close it and try again."
LangString CloseIt ${LANG_RUSSIAN} "Программа Partita запущена. Закройте её и повторите попытку."
LangString CloseIt ${LANG_SIMPCHINESE} "Partita 正在运行。请关闭后重试。"

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(CloseIt) /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro AnnounceAssociations
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

; Uninstalling deletes the examples, so nobody's work may be saved over them.
!macro Protect FOLDER
  FindFirst $0 $1 "${FOLDER}\*.partita"
  ${DoWhile} $1 != ""
    SetFileAttributes "${FOLDER}\$1" READONLY
    FindNext $0 $1
  ${Loop}
  FindClose $0
!macroend

Section
  !insertmacro WaitUntilClosed
  ; Only an earlier version knows which files it brought.
  ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
  ${If} $0 == $INSTDIR
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${WORK}/Partita/*"
  !insertmacro Protect "$INSTDIR\share\partita\examples"
  !insertmacro Protect "$INSTDIR\share\partita\lessons"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  SetOutPath "$DOCUMENTS" ; Where the program starts.
  CreateShortcut "$SMPROGRAMS\Partita.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${SUFFIX_KEY}" "" "${TYPE}"
  WriteRegStr HKCU "${TYPE_KEY}" "" $(TypeName)
  WriteRegStr HKCU "${TYPE_KEY}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${TYPE_KEY}\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro AnnounceAssociations

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Partita"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM},0"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Settings and recovered work stay, and so does any folder that holds a file of the user's.
Section Uninstall
  !insertmacro WaitUntilClosed
  !include "${WORK}/removals.nsh"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"

  ; The rest may by now belong to a copy in another folder.
  ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
  ${If} $0 == $INSTDIR
    Delete "$SMPROGRAMS\Partita.lnk"
    ReadRegStr $0 HKCU "${SUFFIX_KEY}" ""
    ${If} $0 == "${TYPE}"
      DeleteRegValue HKCU "${SUFFIX_KEY}" ""
      DeleteRegKey /ifempty HKCU "${SUFFIX_KEY}"
    ${EndIf}
    DeleteRegKey HKCU "${TYPE_KEY}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro AnnounceAssociations
  ${EndIf}
SectionEnd
