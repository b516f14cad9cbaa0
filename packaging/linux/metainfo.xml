<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$id</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Sudoku Lab</name>
  <name xml:lang="zh-CN">数独实验室</name>
  <summary>Enter a sudoku and watch backtracking solve it</summary>
  <summary xml:lang="zh-CN">输入数独，观看回溯法求解</summary>
  <description>
    <p>
      Type or paste a puzzle, then follow the search step by step on the board, in its tree and in
      its code. Compare strategies, find a mistyped clue, or solve the puzzle yourself with hints.
    </p>
    <p xml:lang="zh-CN">
      输入或粘贴谜题，在盘面、解空间树和代码中逐步观看回溯与剪枝。还可以比较舞蹈链等策略、找出输错的数字，或借助提示自己解题。
    </p>
  </description>
  <launchable type="desktop-id">sudoku-lab.desktop</launchable>
  <provides>
    <binary>sudoku-gui</binary>
    <binary>sudoku-cli</binary>
    <mediatype>application/x-sudoku-lab</mediatype>
    <mediatype>application/x-sudoku-lab-lesson</mediatype>
    <mediatype>text/x-sudoku-sdk</mediatype>
    <mediatype>text/x-sudoku-sdm</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
