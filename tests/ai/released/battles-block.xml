<?xml version="1.0" encoding="UTF-8"?>
<!-- The defender's doctrine in play mode: thrust.xml, with other settings. -->
<doctrine id="first-block" system="battles" mode="play" title="Hold the objectives" extends="first-thrust">
  <about>As the attacker's, but slower to risk a melee and quicker to stop and fire.</about>

  <setting name="usual-edge" value="2">The least lead in modifiers at which to attack.</setting>
  <setting name="usual-shot" value="40">Hits, in hundredths, worth halting for.</setting>
</doctrine>
