<?xml version="1.0" encoding="UTF-8"?>
<!-- The bot that bots.md builds, step by step. -->
<bot id="raider" title="The Raider">
  <track name="supply" min="0" max="6" start="3"/>
  <track name="camp" of="town" start="forest"/>

  <board name="town">
    <mark name="stores" max="9"/>
    <piece name="guards" one="guard" side="player" stock="8"/>
    <piece name="raiders" one="raider" stock="6" symbol="cavalry"/>

    <space name="Forest" at="0,0" style="wood" raiders="3" adjacent="Albert, Doullens"/>
    <space name="Albert" at="1,0" stores="2" guards="1" adjacent="Amiens, Corbie"/>
    <space name="Corbie" at="2,0" stores="3" adjacent="Amiens"/>
    <space name="Doullens" at="0,1" stores="5" guards="1" adjacent="Amiens"/>
    <space name="Amiens" at="1,1" style="town" stores="5" guards="3"/>
  </board>
  <value name="weak" on="town" is="guards below camp.raiders"/>

  <table id="actions" title="Raider's action">
    <columns>action</columns>
    <rows by="d6">
      <row at="..2">rest</row>
      <row at="3-4">muster</row>
      <row at="5+">raid</row>
    </rows>
  </table>

  <routine name="raid">
    <select name="target" of="town" where="stores 1+">
      <prefer where="weak"/>
      <most of="stores"/>
      <least of="distance(camp)"/>
      <set name="step-to" to="camp.toward(target)"/>
      <move piece="raiders" count="all" from="camp" to="step-to"/>
      <set name="camp" to="step-to"/>
      <subtract name="camp.stores" by="camp.raiders - camp.guards" when="camp.weak"/>
      <subtract name="supply" by="2"/>
    </select>
    <else><end winner="bot">Nothing is left to take.</end></else>
  </routine>

  <command name="turn" results="action supply">
    <about>Plays the Raider's turn.</about>
    <input name="rain" type="flag">Is it raining?</input>

    <roll name="die" dice="d6" for="his action">
      <modifier by="1" when="supply 4+"/>
      <modifier by="-2" when="rain">It is raining.</modifier>
    </roll>
    <lookup name="action" table="actions" row="die"/>
    <if when="action raid, supply 2+"><do routine="raid"/></if>
    <else when="action muster"><place piece="raiders" in="camp"/></else>
    <else><add name="supply" by="2"/></else>
    <next-turn/>
  </command>
</bot>
