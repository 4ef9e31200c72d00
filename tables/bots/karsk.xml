<?xml version="1.0" encoding="UTF-8"?>
<!-- The Siege of Karsk, an invented solitaire game with a staged deck. The bot is all of it.

     Four armies close on the city, each along its own road of five boxes. Each turn you draw a card
     from the siege deck: the armies that it names advance a box, its event happens, and it gives you
     some actions. An army that would advance from box 1 takes down a wall instead, and with no wall
     left it takes the city. You also lose if morale falls to 0. When the food is gone, each ration
     that is due costs morale instead.

       Sally    Roll a die, +1 if the army is in box 1 or 2, and +1 at morale 6. If that beats the
                army's strength it falls back a box.
       Forage   Gain 1 food on a 3 or more, or on a 5 or more if two armies are in boxes 1 and 2.
       Repair   Gain a wall on a 4 or more.
       Preach   Gain 1 morale on a 4 or more.

     The deck has three stages, each shuffled by itself: autumn, winter and spring. Each also takes
     two of the nine chance cards, unseen. The Relief lies beneath them all, and wins you the game.
     If the sappers' Mine is dug it joins the stage being drawn. At the easy level the city starts
     with 4 walls, and at the hard level with 2. -->
<bot id="karsk" title="The Siege of Karsk" source="house">
  <about pointing="Press Turn to draw a card. Spend its actions to sally, forage, repair and preach.
    Hold out until the Relief comes.">
    Type "turn" to draw a card. Spend its actions on "sally ARMY", "forage", "repair" and
    "preach". Hold out until the Relief comes.</about>

  <setting name="first-walls" value="3" easy="4" hard="2"/>

  <track name="walls" max="4"/>
  <track name="food" max="6" start="4"/>
  <track name="morale" max="6" start="4"/>
  <track name="actions" max="5"/>
  <track name="weather" min="-1" max="1" title="Today's modifier"/>

  <board name="box">
    <piece name="north" title="North army" max="1" stock="1"/>
    <piece name="guns" title="siege train" max="1" stock="1" symbol="artillery"/>
    <piece name="horse" title="horse" max="1" stock="1" symbol="cavalry"/>
    <piece name="fleet" title="fleet" max="1" stock="1" symbol="boat"/>

    <space name="Karsk" at="2,2" style="fort" adjacent="n1, e1, s1, w1"/>
    <space name="N1" at="2,1" adjacent="n2"/>
    <space name="N2" at="2,0" adjacent="n3"/>
    <space name="N3" at="3,0" adjacent="n4"/>
    <space name="N4" at="4,0" adjacent="n5"/>
    <space name="N5" at="4,1" north="1"/>
    <space name="E1" at="3,2" style="hill" adjacent="e2"/>
    <space name="E2" at="4,2" style="hill" adjacent="e3"/>
    <space name="E3" at="4,3" style="hill" adjacent="e4"/>
    <space name="E4" at="4,4" style="hill" adjacent="e5"/>
    <space name="E5" at="3,4" style="hill" guns="1"/>
    <space name="S1" at="2,3" adjacent="s2"/>
    <space name="S2" at="2,4" adjacent="s3"/>
    <space name="S3" at="1,4" adjacent="s4"/>
    <space name="S4" at="0,4" adjacent="s5"/>
    <space name="S5" at="0,3" horse="1"/>
    <space name="W1" at="1,2" style="water" adjacent="w2"/>
    <space name="W2" at="0,2" style="water" adjacent="w3"/>
    <space name="W3" at="0,1" style="water" adjacent="w4"/>
    <space name="W4" at="0,0" style="water" adjacent="w5"/>
    <space name="W5" at="1,0" style="water" fleet="1"/>
  </board>

  <list name="army" room="0">
    <mark name="strength" min="1" max="5"/>
    <mark name="counter" of="piece" show="no"/>
    <mark name="camp" of="box" show="no"/>
    <mark name="stands" of="box"/>
    <item name="Levies" strength="2" counter="north" camp="n5" stands="n5"/>
    <item name="Gunners" strength="4" counter="guns" camp="e5" stands="e5"/>
    <item name="Riders" strength="3" counter="horse" camp="s5" stands="s5"/>
    <item name="Galleys" strength="3" counter="fleet" camp="w5" stands="w5"/>
  </list>

  <value name="range" on="army" is="stands.distance(karsk)" show="yes"/>

  <deck name="siege" refill="no">
    <mark name="orders" max="5" start="2">Actions that it gives.</mark>
    <mark name="first" of="army"/>
    <mark name="second" of="army"/>
    <mark name="modifier" min="-1" max="1">Added to your dice this turn.</mark>

    <stage name="autumn" take="2">
      <card name="The Host Gathers" first="levies" second="riders"/>
      <card name="Sails in the Bay" first="galleys" second="levies"/>
      <card name="Last Harvest" first="riders" second="gunners"><add name="food"/></card>
      <card name="Ox Teams" first="gunners" second="galleys"/>
      <card name="A Herald" first="levies" second="gunners">His terms are refused.<add name="morale"/></card>
      <card name="Burnt Farms" first="riders" second="levies"><do routine="eat" rations="1"/></card>
      <card name="Autumn Rain" first="galleys" orders="1" modifier="1"/>
    </stage>
    <stage name="winter" take="2">
      <card name="Hard Frost" first="levies" second="riders" modifier="-1"><do routine="eat" rations="1"/></card>
      <card name="Sappers" first="gunners" second="levies">Digging is heard.<add card="mine"/></card>
      <card name="Ice in the Bay" first="riders" second="gunners"><do routine="retire" army="galleys"/></card>
      <card name="Bombardment" first="gunners" second="galleys"><subtract name="walls" when="gunners.range ..2"/></card>
      <card name="Fever" first="levies" second="galleys" orders="1"><subtract name="morale"/></card>
      <card name="Blockade" first="galleys" second="riders"><do routine="eat" rations="if(galleys.range ..2, 2, 1)"/></card>
      <card name="Midwinter Feast" first="levies" orders="3"><do routine="eat" rations="1"/><add name="morale"/></card>
    </stage>
    <stage name="spring" take="2">
      <card name="Fresh Levies" first="levies" second="gunners" orders="3"><add name="levies.strength"/></card>
      <card name="Thaw" first="galleys" second="riders" orders="3"><do routine="eat" rations="1"/></card>
      <card name="The Great Gun" first="gunners" second="levies"><subtract name="walls" when="gunners.range ..3"/></card>
      <card name="General Assault" orders="4">
        <each of="army"><do routine="advance" army="army"/></each>
      </card>
      <card name="Empty Granaries" first="riders" second="galleys" orders="3"><do routine="eat" rations="2"/></card>
      <card name="Beacons on the Hills" first="levies" second="riders" orders="3" modifier="1"/>
    </stage>
    <stage name="the end">
      <card name="Relief"><end winner="player">The banners of the relief come over the hills.</end></card>
    </stage>

    <card name="Deserter" first="riders">He tells what is planned.<peek name="planned" from="siege"/></card>
    <card name="Smugglers" first="levies" second="gunners"><add name="food" by="2" when="galleys.range 3+"/></card>
    <card name="Quarrel in the Camp" first="galleys">
      <select of="army"><least of="range"/><do routine="retire" army="army"/></select>
    </card>
    <card name="Night March" modifier="-1">
      <select of="army"><most of="range"/><repeat times="2"><do routine="advance" army="army"/></repeat></select>
    </card>
    <card name="Bread Riot" first="riders" second="galleys"><subtract name="morale" when="food ..2"/></card>
    <card name="A Relic Is Found" first="gunners" second="riders"><add name="morale"/></card>
    <card name="Fire in the Town" first="levies" orders="1"><do routine="eat" rations="1"/></card>
    <card name="Wet Powder" first="levies" second="galleys"><subtract name="gunners.strength"/></card>
    <card name="No Respite" first="riders" orders="0">Another card follows at once.<do routine="draw"/></card>

    <aside>
      <card name="Mine" first="gunners"><subtract name="walls"/><remove card="siege"/></card>
    </aside>
  </deck>

  <routine name="step" takes="army box">
    <move piece="army.counter" from="army.stands" to="box"/>
    <set name="army.stands" to="box"/>
  </routine>

  <routine name="advance" takes="army">
    <return when="not army"/>
    <if when="army.range 2+"><do routine="step" army="army" box="army.stands.toward(karsk)"/></if>
    <else when="walls">
      <say>The {army} bring down a wall.</say>
      <subtract name="walls"/>
    </else>
    <else><end winner="bot">The {army} storm the city.</end></else>
  </routine>

  <routine name="retire" takes="army">
    <do routine="step" army="army" box="army.stands.toward(army.camp)"/>
  </routine>

  <routine name="eat" takes="rations">
    <subtract name="morale" by="rations - food" when="rations > food">The food is gone.</subtract>
    <subtract name="food" by="rations"/>
  </routine>

  <routine name="draw">
    <draw name="card" from="siege" keep="yes"/>
    <do routine="advance" army="card.first"/>
    <do routine="advance" army="card.second"/>
    <set name="actions" to="card.orders"/>
    <set name="weather" to="card.modifier"/>
    <play card="card"/>
  </routine>

  <routine name="try" takes="need">
    <subtract name="actions"/>
    <roll name="die" dice="d6" for="{need} or more"><modifier by="weather"/></roll>
    <say when="die below need">It comes to nothing.</say>
    <return value="die >= need"/>
  </routine>

  <start><set name="walls" to="first-walls"/></start>

  <command name="turn" results="card walls morale">
    <about>Draws the next card. Actions that you have not used are lost.</about>
    <do routine="draw"/>
    <end winner="bot" when="not morale">The townsfolk open the gates.</end>
    <next-turn/>
  </command>

  <command name="sally" example="sally riders" results="done">
    <about>Tries to drive an army back a box.</about>
    <input name="foe" of="army">Against which army?</input>
    <refuse when="not actions">You have no action left.</refuse>
    <refuse when="foe.stands = foe.camp">The {foe} are in their camp.</refuse>
    <do routine="try" need="foe.strength + 1 - (foe.range ..2) - (morale 6)" name="done"/>
    <do routine="retire" army="foe" when="done"/>
  </command>

  <command name="forage" results="done">
    <about>Tries to gain 1 food.</about>
    <refuse when="not actions">You have no action left.</refuse>
    <do routine="try" need="if(count(army where range ..2) >= 2, 5, 3)" name="done"/>
    <add name="food" when="done"/>
  </command>

  <command name="repair" results="done">
    <about>Tries to gain a wall.</about>
    <refuse when="not actions">You have no action left.</refuse>
    <do routine="try" need="4" name="done"/>
    <add name="walls" when="done"/>
  </command>

  <command name="preach" results="done">
    <about>Tries to gain 1 morale.</about>
    <refuse when="not actions">You have no action left.</refuse>
    <do routine="try" need="4" name="done"/>
    <add name="morale" when="done"/>
  </command>
</bot>
