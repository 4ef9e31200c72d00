<?xml version="1.0" encoding="UTF-8"?>
<!-- What becomes of the loser. A <class> names a list of troop types. In each table the first
     <result> that fits, in a <row> that has the loser, is the one that counts.
       losers, winners   troop types and classes; left out, anyone
       by                fire or melee; left out, either
       broken="yes"      only if the loser is in broken ground; the switch hmg-kills turns this about
       effect            none, retreat, flee, silenced, withdrawn or destroyed
       inches            for a retreat or flight
     Whatever destroys a beaten stand destroys a doubled one too (DH6). -->
<outcomes id="outcomes" system="dba" title="Beaten and doubled" rule="D25, D26">
  <about>The results are the published ones. Which troop types each word of them covers is a house
    ruling, kept in the classes and in the rows marked "house". Find the rows that have the loser:
    the first result that fits is the one that counts, and a blank fits anything.</about>

  <class id="tanks" source="house" rule="DH7">light-tank heavy-tank</class>
  <class id="batteries" source="house" rule="DH7">field-battery heavy-battery siege-battery</class>
  <class id="hmgs" source="house" rule="DH7">hmg cavalry-hmg wagon-mg</class>
  <class id="warbands" source="stated" rule="D2">warband gurkha</class>
  <class id="horse" source="house" rule="DH7">cavalry cossack</class>
  <class id="line" source="house" rule="DH7">infantry irregular dismounted</class>
  <class id="small-teams" source="house" rule="DH7">lmg mortar observer headquarters</class>
  <class id="transports" source="house" rule="DH7">transport lorry train</class>
  <class id="wire-cutters" source="house" rule="DH7">infantry irregular warband gurkha sturmtruppe flame</class>

  <beaten source="stated" rule="D25">
    <row losers="line">
      <result winners="hmgs" broken="yes" effect="destroyed"/>
      <result by="melee" winners="tanks warbands" effect="destroyed"/>
    </row>
    <row losers="warbands horse">
      <result winners="hmgs" broken="yes" effect="destroyed"/>
      <result by="melee" winners="tanks" effect="destroyed"/>
    </row>
    <row losers="hmgs small-teams field-battery heavy-battery">
      <result by="melee" effect="destroyed"/>
    </row>
    <row losers="siege-battery">
      <result by="melee" effect="destroyed"/>
      <result effect="silenced"/>
    </row>
    <row losers="light-tank armoured-car">
      <result by="melee" winners="flame hmgs heavy-tank batteries" effect="destroyed"/>
    </row>
    <row losers="heavy-tank">
      <result by="melee" winners="flame hmgs heavy-battery" effect="destroyed"/>
    </row>
    <row losers="flame sturmtruppe">
      <result by="melee" winners="tanks" effect="destroyed"/>
    </row>
    <row losers="transports">
      <result by="melee" effect="destroyed"/>
      <result by="fire" winners="tanks batteries" effect="destroyed"/>
    </row>
    <row losers="aircraft">
      <result by="melee" winners="aircraft" effect="destroyed"/>
    </row>
    <row losers="balloon" source="house" rule="DH7">
      <result effect="destroyed"/>
    </row>
    <row losers="gunboat">
      <result by="melee" effect="retreat" inches="3"/>
      <result winners="batteries heavy-tank" effect="retreat" inches="3"/>
      <result effect="none"/>
    </row>
    <row losers="wire">
      <result by="melee" winners="wire-cutters tanks" effect="destroyed"/>
      <result effect="none"/>
    </row>
    <row>
      <result effect="retreat" inches="2"/>
    </row>
  </beaten>

  <doubled source="stated" rule="D26">
    <row losers="light-tank armoured-car">
      <result by="fire" winners="heavy-tank gunboat batteries" effect="destroyed"/>
      <result by="melee" winners="hmgs flame sturmtruppe light-tank" effect="destroyed"/>
      <result effect="flee" inches="6"/>
    </row>
    <row losers="heavy-tank">
      <result by="fire" winners="heavy-tank gunboat batteries" effect="destroyed"/>
      <result by="melee" winners="hmgs flame" effect="destroyed"/>
      <result effect="retreat" inches="2"/>
    </row>
    <row losers="gunboat">
      <result by="fire" winners="batteries heavy-tank" effect="destroyed"/>
      <result by="melee" effect="destroyed"/>
      <result effect="withdrawn"/>
    </row>
    <row losers="wire">
      <result by="fire" winners="heavy-tank gunboat batteries" effect="destroyed"/>
      <result by="melee" winners="wire-cutters tanks" effect="destroyed"/>
      <result effect="none"/>
    </row>
    <row>
      <result effect="destroyed"/>
    </row>
  </doubled>
</outcomes>
