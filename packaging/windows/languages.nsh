; The wizard speaks the language of Windows if that is one of these, and otherwise the first.

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

!macro Text NAME ENGLISH CHINESE
  LangString ${NAME} ${LANG_ENGLISH} "${ENGLISH}"
  LangString ${NAME} ${LANG_SIMPCHINESE} "${CHINESE}"
!macroend

!insertmacro Text AppName "${ENGLISH_NAME}" "${CHINESE_NAME}"
!insertmacro Text Welcome \
  "Enter a sudoku and watch backtracking solve it.$\n$\nSudoku Lab installs for you alone and \
  needs no administrator rights. It replaces any older version, and keeps your puzzles and \
  settings.$\n$\nClick Next to continue." \
  "输入数独，观看回溯法求解。$\n$\n数独实验室只为当前用户安装，无需管理员权限。\
  旧版本会被替换，你的谜题和设置都会保留。$\n$\n点击“下一步”继续。"
!insertmacro Text Farewell \
  "Sudoku Lab will be removed from this folder. Your puzzles and settings are kept." \
  "将从以下文件夹中卸载数独实验室。你的谜题和设置都会保留。"
!insertmacro Text DesktopShortcut "Desktop shortcut" "桌面快捷方式"
!insertmacro Text StillOpen \
  "Sudoku Lab is still open. Close it, then click Retry." \
  "数独实验室仍在运行。请先关闭它，再点击“重试”。"
!insertmacro Text TooOld \
  "Sudoku Lab needs 64-bit Windows 10, version 1809 or later." \
  "数独实验室需要 64 位的 Windows 10 1809 或更高版本。"
!insertmacro Text OwnFile "Sudoku Lab puzzle" "数独实验室谜题"
!insertmacro Text LessonFile "Sudoku Lab lesson" "数独实验室课程"
!insertmacro Text PuzzleFile "Sudoku puzzle" "数独谜题"
!insertmacro Text ListFile "Sudoku puzzle list" "数独谜题列表"
