; Sudoku Lab joins "Open with" for each of its endings, and becomes the default only where
; there is none.

!define CLASSES "Software\Classes"

!macro Register ENDING DESCRIPTION
  WriteRegStr HKCU "${CLASSES}\SudokuLab${ENDING}" "" "${DESCRIPTION}"
  WriteRegStr HKCU "${CLASSES}\SudokuLab${ENDING}\DefaultIcon" "" "${GUI},0"
  WriteRegStr HKCU "${CLASSES}\SudokuLab${ENDING}\shell\open\command" "" '"${GUI}" "%1"'
  WriteRegStr HKCU "${CLASSES}\${ENDING}\OpenWithProgids" "SudokuLab${ENDING}" ""
  ReadRegStr $0 HKCU "${CLASSES}\${ENDING}" ""
  ReadRegStr $1 HKLM "${CLASSES}\${ENDING}" ""
  ${If} "$0$1" == ""
    WriteRegStr HKCU "${CLASSES}\${ENDING}" "" "SudokuLab${ENDING}"
  ${EndIf}
!macroend

!macro Unregister ENDING
  DeleteRegKey HKCU "${CLASSES}\SudokuLab${ENDING}"
  DeleteRegValue HKCU "${CLASSES}\${ENDING}\OpenWithProgids" "SudokuLab${ENDING}"
  ReadRegStr $0 HKCU "${CLASSES}\${ENDING}" ""
  ${If} $0 == "SudokuLab${ENDING}"
    DeleteRegValue HKCU "${CLASSES}\${ENDING}" ""
  ${EndIf}
  DeleteRegKey /ifempty HKCU "${CLASSES}\${ENDING}\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "${CLASSES}\${ENDING}"
!macroend

!macro TellExplorer
  !define /redef SHCNE_ASSOCCHANGED 0x08000000
  System::Call "shell32::SHChangeNotify(i ${SHCNE_ASSOCCHANGED}, i 0, p 0, p 0)"
!macroend

Function RegisterFileTypes
  !insertmacro Register .sudokulab "$(OwnFile)"
  !insertmacro Register .sudokulesson "$(LessonFile)"
  !insertmacro Register .sdk "$(PuzzleFile)"
  !insertmacro Register .sdm "$(ListFile)"
  WriteRegStr HKCU "${CLASSES}\.sudokulab" "Content Type" application/x-sudoku-lab
  WriteRegStr HKCU "${CLASSES}\.sudokulesson" "Content Type" application/x-sudoku-lab-lesson
  !insertmacro TellExplorer
FunctionEnd

Function un.RegisterFileTypes
  DeleteRegValue HKCU "${CLASSES}\.sudokulab" "Content Type"
  DeleteRegValue HKCU "${CLASSES}\.sudokulesson" "Content Type"
  !insertmacro Unregister .sudokulab
  !insertmacro Unregister .sudokulesson
  !insertmacro Unregister .sdk
  !insertmacro Unregister .sdm
  !insertmacro TellExplorer
FunctionEnd
