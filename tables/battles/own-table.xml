<?xml version="1.0" encoding="UTF-8"?>
<!-- An empty order of battle, for referee mode; doc/battles-scenarios.md explains every field. It
     has no <terrain>, since the table is your own. -->
<scenario id="own-table" system="battles" title="Your own table" source="house" days="1"
          season="autumn" attacker="allies">
  <about>
    For referee mode. `add` each battalion, `set` each side's artillery, and `muster` to keep the
    order of battle as a file. The side that destroys more stands wins.
  </about>
  <side id="allies">
    <division name="Allied division"/>
  </side>
  <side id="axis">
    <division name="Axis division"/>
  </side>
</scenario>
