<?xml version="1.0" encoding="UTF-8"?>
<doctrine id="weak-habit" system="despair" title="A cheap habit" extends="weak">
  <about>Ordinary play, but at the step `attacks`, always `attack`.</about>

  <decision step="attacks">
    <pick verb="attack"/>
  </decision>
</doctrine>
