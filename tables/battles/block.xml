<?xml version="1.0" encoding="UTF-8"?>
<!-- The defender's doctrine in play mode: thrust.xml, with other settings. -->
<doctrine id="block" system="battles" mode="play" title="Hold the objectives" extends="thrust">
  <about>As the attacker's, but readier to close with an enemy who comes near.</about>

  <setting name="usual-edge" value="3">The least lead in modifiers at which to attack.</setting>
  <setting name="pounces" value="yes">Whether infantry close to an inch, to fire first.</setting>
</doctrine>
