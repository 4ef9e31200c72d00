<?xml version="1.0" encoding="UTF-8"?>
<!-- A cheap habit, which should win no more often than the ordinary play in block.xml. -->
<doctrine id="outposts" system="battles" mode="play" title="Never mans the edge" extends="block">
  <about>Starts in the ring about each village, clear of any barrage on its edge.</about>
  <setting name="ring-faces" value="6"/>
</doctrine>
