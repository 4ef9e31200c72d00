<?xml version="1.0" encoding="UTF-8"?>
<!-- What the pool means to do in its phase.

     Inputs   army (the side that is the pool), game-turn, events (their sum for this turn),
              strength (its Total as a percentage of the enemy's), lost (hexes, this round),
              last-chance (in its last phase, the worth that it must take to win; otherwise 0)
     Results  posture (hold, local or offensive), attacks -->
<response id="posture" system="despair" title="The pool's posture" source="house" rule="SH11">
  <table id="posture-calendar" system="despair" title="The rhythm of the war" source="house">
    <columns by="the pool">allies central</columns>
    <rows by="turn">
      <row at="1-2">            1       3</row>
      <row at="3">              0       1</row>
      <row at="4">              1      -1</row>
      <row at="5">             -1       1</row>
      <row at="6">              1      -1</row>
      <row at="7">              1      -1</row>
      <row at="8">             -1       2</row>
      <row at="9">              2      -1</row>
    </rows>
  </table>

  <table id="posture-chart" system="despair" title="Posture" source="house">
    <columns by="result">  posture</columns>
    <rows by="d6">
      <row at="..3">          hold</row>
      <row at="4-5">         local</row>
      <row at="6+">      offensive</row>
    </rows>
  </table>

  <lookup name="rhythm" table="posture-calendar" row="game-turn" column="army" rule="S15"/>
  <roll name="die" dice="d6" for="the pool's posture">
    <modifier by="rhythm" when="rhythm">The date.</modifier>
    <modifier by="events" when="events">This turn's events.</modifier>
    <modifier by="1" when="strength 101+">It is the stronger side.</modifier>
    <modifier by="-1" when="strength ..59">It is badly outnumbered.</modifier>
    <modifier by="1" when="lost 2+">It has ground to win back.</modifier>
    <modifier by="4" when="last-chance 1-9">Only an offensive can still win the war.</modifier>
  </roll>
  <lookup name="posture" table="posture-chart" row="die"/>
  <set name="attacks" to="2" when="posture local"/>
  <set name="attacks" to="3" when="posture offensive"/>
</response>
