<?xml version="1.0" encoding="UTF-8"?>
<!-- A cheap habit, which should win no more often than the ordinary play in assault.xml. -->
<doctrine id="tanks-only" system="dba" title="Attacks with the tanks alone" source="house" extends="assault">
  <about>Moves its tanks and HQ, and keeps everyone else out of harm's way.</about>
  <decision step="move">
    <never verb="move" where="not unit.arm armour|headquarters"/>
    <never verb="attack" where="not unit.arm armour"/>
    <never verb="engage" where="not unit.arm armour"/>
  </decision>
</doctrine>
