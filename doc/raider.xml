<?xml version="1.0" encoding="UTF-8"?>
<!-- The bot that bots.md builds, step by step. -->
<bot id="raider" title="The Raider">
  <track name="supply" min="0" max="6" start="3"/>

  <list name="depot">
    <mark name="stores" max="9">How many stores does it hold?</mark>
    <mark name="guards" max="9"/>
  </list>

  <table id="actions" title="Raider's action">
    <columns>action</columns>
    <rows by="d6">
      <row at="..2">rest</row>
      <row at="3-4">scout</row>
      <row at="5+">raid</row>
    </rows>
  </table>

  <command name="turn" results="action supply">
    <about>Plays the Raider's turn.</about>
    <input name="rain" type="flag">Is it raining?</input>

    <roll name="die" dice="d6" for="his action">
      <modifier by="1" when="supply 4+"/>
      <modifier by="-2" when="rain">It is raining.</modifier>
    </roll>
    <lookup name="action" table="actions" row="die"/>
    <select name="target" of="depot">
      <most of="depot.stores"/>
      <least of="depot.guards"/>
    </select>
    <set name="action" to="rest" when="action raid, supply ..1 or not target"/>

    <if when="action raid">
      <subtract name="supply" by="2"/>
      <say>He raids {target}.</say>
    </if>
    <else when="action scout">
      <say>He scouts: turn one of your counters face up.</say>
    </else>
    <else>
      <add name="supply" by="2"/>
      <say>He rests.</say>
    </else>
    <next-turn/>
  </command>
</bot>
