<?xml version="1.0" encoding="UTF-8"?>
<!-- How the pool of the despair system defends, as a bot that stands alone. For the same dice it
     places what "salient referee despair" places; the fire that follows is left to the player.
     doc/bots.md explains each element, and doc/despair.md the rules whose ids appear here.

     The rolls, the caps, the 5 CV and the two starred cells are published. The other cells and the
     modifiers are house values. -->
<bot id="pool-defence" title="The pool's defence" source="house">
  <about pointing="Declare all your attacks, then enter them one at a time, the strongest first.
    After each fight, give the pool's losses. Press Fog when your phase is over.">
    Declare all your attacks, then type them one at a time, the strongest first. After each
    fight, give the pool's "losses". Type "fog" when your phase is over.</about>

  <track name="hidden" title="Hidden CV" min="0" max="999"/>
  <track name="revealed" title="Revealed CV" min="0" max="999"/>
  <track name="guns" title="Artillery in all" min="0" max="99"/>
  <track name="available" title="Artillery available" min="0" max="99"/>
  <track name="logistics" title="Logistic points" min="0" max="99"/>

  <table id="artillery-response-chart" title="Artillery response" source="house">
    <columns by="artillery available">1-3  4+</columns>
    <rows by="d6">
      <row at="..3">                   no  no</row>
      <row at="4">                     no yes</row>
      <row at="5+">                   yes yes</row>
    </rows>
  </table>

  <table id="artillery-placed-chart" title="Artillery placed" source="house">
    <columns by="artillery available">1-2 3-4 5-6 7-8 9-10 11-13 14-16 17-20 21+</columns>
    <rows by="d6">
      <row at="..1">                    1   1   1   1    1     1     1     2   2</row>
      <row at="2">                      1   1   1   1    2     2     3     3   4</row>
      <row at="3">                      1   1   2   2    3     3     4     5   6</row>
      <row at="4">                      1   1   2   3    3     4     5     6   8</row>
      <row at="5">                      1   2   3   3    4     5     6     8  10</row>
      <row at="6">                      1   2   3   4    5     6     8     9  12</row>
      <row at="7">                      1   2   4   5    6     7     9    11  14</row>
      <row at="8+">                     1   3   4   5    7     8    10    12  16</row>
    </rows>
  </table>

  <table id="hidden-cv-chart" title="Hidden CV" source="house">
    <columns by="hidden CV">1-4 5-8 9-12 13-16 17-20 21-24 25-28 29-32 33-36 37-40 41+</columns>
    <rows by="3d6">
      <row at="3">            1   1    1     1     1     1     1     1     1     2   2</row>
      <row at="4">            1   1    1     1     1     2     2     2     2     3   3</row>
      <row at="5">            1   1    1     2     2     3     3     3     4     4   5</row>
      <row at="6">            1   1    2     2     3     4     4     5     5     6   7</row>
      <row at="7">            1   2    2     3     4     5     6     7     7     8   9</row>
      <row at="8">            1   2    3     4     5     6     7     9    10    11  12</row>
      <row at="9">            1   3    4     5     7     8     9    11    12    14  15</row>
      <row at="10">           2   3    5     7     8    10    12    13    15    17  18</row>
      <row at="11">           2   4    6     8    10    12    14    16    18    20  22</row>
      <row at="12">           2   5    7    10    12    14    17    19    22    24  26</row>
      <row at="13">           3   6    8    11    14    17    20    23    25    28  31</row>
      <row at="14">           3   7   10    13    16    20    23    26    29    33 36*</row>
      <row at="15">           4   8   11    15    19    23    26    30    34    38  41</row>
      <row at="16">           4   8   12    16    20    24    28    32    36    40  44</row>
      <row at="17">           4   8   12    16    20    24    28    32    36    40  44</row>
      <row at="18">           4   8   12    16    20    24    28    32    36    40  44</row>
    </rows>
  </table>

  <table id="hidden-cv-ceilings" title="Ceilings after air recon" source="house">
    <columns by="hidden CV">1-4 5-8 9-12 13-16 17-20 21-24 25-28 29-32 33-36 37-40 41+</columns>
    <rows by="blocks seen">
      <row at="1">            2   4    5     7     9    11    13    15    16    18  20</row>
      <row at="2">            1   2    3     4     5     5     6     7     8     9 10*</row>
    </rows>
  </table>

  <table id="reinforcement-chart" title="Reinforcement" source="house">
    <columns by="ratio">  0   1   2   3  4+</columns>
    <rows by="d6">
      <row at="1">      yes yes yes yes yes</row>
      <row at="2">       no yes yes yes yes</row>
      <row at="3">       no  no yes yes yes</row>
      <row at="4">       no  no  no yes yes</row>
      <row at="5">       no  no  no  no yes</row>
      <row at="6">       no  no  no  no  no</row>
    </rows>
  </table>

  <start>
    <ask name="hidden">What is the pool's Total CV?</ask>
    <ask name="guns">How much artillery has it?</ask>
    <set name="available" to="guns"/>
    <ask name="logistics">How many logistic points?</ask>
  </start>

  <routine name="roll-for-guns">
    <roll name="score" dice="d6" for="artillery response at {hex}" natural="die">
      <modifier by="-2" when="strength ..5">The attack is feeble.</modifier>
      <modifier by="-1" when="strength 6-14">The attack is small.</modifier>
      <modifier by="1" when="strength 30+">The attack is a large one.</modifier>
      <modifier by="1" when="objective">It is a victory hex.</modifier>
    </roll>
  </routine>

  <routine name="answer-with-guns" rule="S5">
    <set name="strength" to="cv"/>
    <add name="strength" by="artillery"/>
    <do routine="roll-for-guns"/>
    <lookup name="responds" table="artillery-response-chart" row="score" column="available"/>
    <if when="responds or die 6, not die 1">
      <do routine="roll-for-guns"/>
      <lookup name="placed-artillery" table="artillery-placed-chart" row="score" column="available"/>
      <limit name="placed-artillery" max="available"/>
      <subtract name="available" by="placed-artillery"/>
      <say>Place {placed-artillery} artillery at {hex}.</say>
    </if>
    <else>
      <say>The pool's guns stay silent.</say>
    </else>
  </routine>

  <routine name="turn-out" rule="S7">
    <roll name="dice" dice="3d6" for="hidden CV at {hex}"/>
    <lookup name="placed" table="hidden-cv-chart" row="dice" column="hidden" capped="reach">
      <cap when="cv ..5" column="16" rule="S9">The attack is under 6 CV.</cap>
      <cap when="cv 6-14" column="28" rule="S9">The attack is under 15 CV.</cap>
    </lookup>
    <if when="seen-blocks" rule="S8">
      <lookup name="ceiling" table="hidden-cv-ceilings" row="seen-blocks" column="reach"/>
      <limit name="placed" max="ceiling">Air recon saw {seen-blocks} of the three blocks.</limit>
    </if>
    <limit name="placed" max="hidden"/>
    <subtract name="hidden" by="placed"/>
    <add name="revealed" by="placed"/>
    <add name="defence" by="placed"/>
    <say>Place {placed} CV at {hex}, face up.</say>
  </routine>

  <routine name="reinforce" rule="S10">
    <ratio name="ratio" of="cv" to="defence"/>
    <roll name="die" dice="d6" for="reinforcement at {hex}"/>
    <lookup name="comes" table="reinforcement-chart" row="die" column="ratio"/>
    <if when="comes">
      <set name="added" to="5"/>
      <limit name="added" max="hidden"/>
      <subtract name="hidden" by="added"/>
      <add name="revealed" by="added"/>
      <add name="defence" by="added"/>
      <subtract name="logistics"/>
      <say>A logistic point brings up {added} CV more.</say>
    </if>
  </routine>

  <command name="attack" example="attack Cambrai 18 artillery 4 objective"
           results="placed-artillery defence">
    <about>Answers an attack: the pool's guns, its blocks and any reinforcement. With 0 CV the hex is
      only shelled.</about>
    <input name="hex" type="name">Which hex?</input>
    <input name="cv" max="60">With how much block CV?</input>
    <input name="artillery" max="99" optional="yes">With how much artillery?</input>
    <input name="objective" type="flag">Is it a victory hex?</input>
    <input name="seen-blocks" max="3" optional="yes">How many blocks has recon seen there?</input>
    <input name="seen-cv" max="60" optional="yes">Of how much CV?</input>
    <refuse when="not cv, not artillery">An attack needs some CV or some artillery.</refuse>
    <refuse when="seen-cv, not seen-blocks">Give seen-blocks too.</refuse>

    <do routine="answer-with-guns" when="available"/>
    <stop when="not cv">A hex that is only shelled reveals nothing.</stop>
    <set name="defence" to="seen-cv"/>
    <do routine="turn-out" when="hidden, seen-blocks ..2"/>
    <if when="not defence, not seen-blocks" rule="SH5">
      <set name="defence" to="1"/>
      <add name="revealed"/>
      <say>Nothing is hidden: place a rearguard of 1 CV.</say>
    </if>
    <do routine="reinforce" when="logistics, hidden"/>
    <say>{defence} CV defend {hex}.</say>
  </command>

  <command name="seen" example="seen 4">
    <about>Enters CV that air recon has revealed.</about>
    <input name="cv" min="1" max="60">How much CV did recon see?</input>
    <refuse when="not cv ..hidden">Only {hidden} CV are hidden.</refuse>
    <subtract name="hidden" by="cv"/>
    <add name="revealed" by="cv"/>
  </command>

  <command name="losses" example="losses 6" rule="S11">
    <about>Takes hits off the pool: off its revealed CV, or with "unseen" off its hidden CV.</about>
    <input name="hits" min="1" max="99">How many hits?</input>
    <input name="unseen" type="flag">Did they fall on hidden blocks?</input>
    <subtract name="revealed" by="hits" when="not unseen"/>
    <subtract name="hidden" by="hits" when="unseen"/>
  </command>

  <command name="fog" rule="S15">
    <about>Ends the round: revealed CV goes back into hiding, and the guns return.</about>
    <add name="hidden" by="revealed"/>
    <set name="revealed" to="0"/>
    <set name="available" to="guns"/>
    <say>Take the pool's blocks and artillery off the map.</say>
    <end winner="player" when="not hidden" rule="SH5">The pool has nothing left.</end>
    <next-turn/>
  </command>
</bot>
