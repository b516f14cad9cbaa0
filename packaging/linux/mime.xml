<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sudoku-lab">
    <comment>Sudoku Lab puzzle</comment>
    <comment xml:lang="zh_CN">数独实验室谜题</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sudoku-lab"/>
    <glob pattern="*.sudokulab"/>
  </mime-type>
  <mime-type type="application/x-sudoku-lab-lesson">
    <comment>Sudoku Lab lesson</comment>
    <comment xml:lang="zh_CN">数独实验室课程</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sudoku-lab"/>
    <glob pattern="*.sudokulesson"/>
  </mime-type>
  <!-- Other programs use these two endings as well. A weight under the usual 50 yields to them. -->
  <mime-type type="text/x-sudoku-sdk">
    <comment>Sudoku puzzle</comment>
    <comment xml:lang="zh_CN">数独谜题</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdk" weight="40"/>
  </mime-type>
  <mime-type type="text/x-sudoku-sdm">
    <comment>Sudoku puzzle list</comment>
    <comment xml:lang="zh_CN">数独谜题列表</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdm" weight="40"/>
  </mime-type>
</mime-info>
