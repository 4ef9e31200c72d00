<?xml version="1.0" encoding="UTF-8"?>
<!-- A cheap habit, which should win no more often than the ordinary play in defence.xml. -->
<doctrine id="stand-fast" system="flanders" title="Never moves" source="house" extends="defence">
  <about>Leaves every regiment where it starts, and fights with the guns alone.</about>
  <decision step="order">
    <never verb="advance"/>
    <never verb="retire"/>
    <never verb="march"/>
  </decision>
</doctrine>
