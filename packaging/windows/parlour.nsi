; The installer. It needs no administrator. /S makes it silent, /D=FOLDER (last) chooses the folder, and
; /ALLUSERS, from an administrator's prompt, installs for everyone. The scores are never touched.
Target amd64-unicode
!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WordFunc.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Parlour"
!define UNCHOSEN "$TEMP\unchosen\Parlour"

Name Parlour
OutFile "${OUTPUT}"
; Browse adds the last part of this to the folder that is chosen. .onInit puts the real default in its place.
InstallDir "${UNCHOSEN}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
AllowSkipFiles off
BrandingText "Parlour ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Parlour
VIAddVersionKey /LANG=0 FileDescription "Parlour Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Parlour developers"

!define MUI_ICON "../icons/parlour.ico"
!define MUI_UNICON "../icons/parlour.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\parlour.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Arabic
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE PortugueseBR
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE Spanish

; Half of an open program's files could be replaced or removed, and half not.
!macro RequireClosed
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Parlour is open, or its folder is read-only. Close it and try again." \
            /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

Function .onInit
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /ALLUSERS $1
    ${If} ${Errors}
        StrCpy $1 "$LOCALAPPDATA\Programs\Parlour"
    ${Else}
        SetShellVarContext all
        StrCpy $1 "$PROGRAMFILES64\Parlour"
    ${EndIf}
    ${IfThen} $INSTDIR == "${UNCHOSEN}" ${|} ReadRegStr $INSTDIR SHCTX "${KEY}" InstallLocation ${|}
    ${IfThen} $INSTDIR == "" ${|} StrCpy $INSTDIR $1 ${|}
FunctionEnd

; Sets $0 to the name of something in $INSTDIR that is not Parlour's, or to nothing.
Function FindStranger
    FindFirst $1 $0 "$INSTDIR\*"
    ${DoUntil} $0 == ""
        StrCpy $2 "|.|..|"
        ${IfThen} ${FileExists} "$INSTDIR\parlour.exe" ${|} StrCpy $2 "$2uninstall.exe|${NAMES}" ${|}
        ${WordReplace} $2 "|$0|" "" + $3
        ${IfThen} $3 == $2 ${|} ${Break} ${|}
        FindNext $1 $0
    ${Loop}
    FindClose $1
FunctionEnd

; Where the folder holds other things, however it was chosen, Parlour goes into a folder of its own there.
Function TakeOwnFolder
    ${Do}
        ${GetFileName} $INSTDIR $0
        ${If} $0 == Parlour
        ${AndIf} ${FileExists} "$INSTDIR\parlour.exe"
            Return
        ${EndIf}
        Call FindStranger
        ${IfThen} $0 == "" ${|} Return ${|}
        StrCpy $INSTDIR "$INSTDIR\Parlour"
    ${Loop}
FunctionEnd

Section
    Call TakeOwnFolder
    !insertmacro RequireClosed
    SetOutPath $INSTDIR
    Delete "$INSTDIR\licences\SOURCE-OFFER.txt" ; Release 2's.
    File /r "${STAGE}/*"
    WriteUninstaller uninstall.exe
    CreateShortcut "$SMPROGRAMS\Parlour.lnk" "$INSTDIR\parlour.exe"
    WriteRegStr SHCTX "${KEY}" DisplayName Parlour
    WriteRegStr SHCTX "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr SHCTX "${KEY}" DisplayIcon "$INSTDIR\parlour.exe"
    WriteRegStr SHCTX "${KEY}" Publisher "The Parlour developers"
    WriteRegStr SHCTX "${KEY}" InstallLocation $INSTDIR
    WriteRegStr SHCTX "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr SHCTX "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD SHCTX "${KEY}" NoModify 1
    WriteRegDWORD SHCTX "${KEY}" NoRepair 1
    ${GetSize} $INSTDIR /S=0K $0 $1 $2
    WriteRegDWORD SHCTX "${KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
    ReadRegStr $0 HKLM "${KEY}" InstallLocation
    ${IfThen} $0 == $INSTDIR ${|} SetShellVarContext all ${|}
    !insertmacro RequireClosed
    !include "${STAGE}/../remove.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Parlour.lnk"
    DeleteRegKey SHCTX "${KEY}"
SectionEnd
