<?xml version="1.0" encoding="UTF-8"?>
<!-- A cheap habit, which should win no more often than the ordinary play in defence.xml. -->
<doctrine id="sniper" system="dba" title="Never moves, and picks its targets" source="house" extends="defence">
  <about>Stays where it was put, and shoots at anything but infantry when it can.</about>
  <decision step="move"><give verb="done"/></decision>
  <decision step="fire"><pick verb="fire" where="not target.arm infantry"/></decision>
</doctrine>
