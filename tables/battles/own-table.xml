<?xml version="1.0" encoding="UTF-8"?>
<!-- An empty order of battle, for referee mode; doc/battles-scenarios.md explains every field. It
     has no <terrain>, since the table is your own. -->
<scenario id="own-table" system="battles" title="Your own table" source="house" days="1"
          season="autumn" attacker="allies">
  <about>
    For referee mode. `add` each battalion, give each side its `artillery`, name each `objective`,
    and `set days`. `muster` keeps it all as a file. Objectives and enemy stands lost both score.
  </about>
  <side id="allies">
    <division name="Allied division"/>
  </side>
  <side id="axis">
    <division name="Axis division"/>
  </side>
</scenario>
