<?xml version="1.0" encoding="UTF-8"?>
<!-- A flowchart for each faction of Ash Valley, an invented insurgency over 23 spaces. Play either
     faction against the other's flowchart, or watch the two fight.

     The Regime has troops, police and forts. The Front has cells (hidden), bands (the same men, in
     the open) and camps. A faction controls a space where it has more pieces. Support runs from -2,
     for the Front, to 2. A faction scores people times support in its favour, and 1 for each of its
     forts or 2 for each of its camps.

     In each turn the Front and then the Regime carry out one operation, in up to three spaces, at
     1 resource a space.

       Rally    Front, support 0 or less: place a cell, or with a camp 1 + people of them; or
                replace 2 fighters with a camp.
       March    Front: move fighters in from next door. They arrive as bands if they and the cubes
                (troops and police) there number more than 3.
       Agitate  Front, with a cell and people: one cell becomes a band, and support falls by 1.
       Attack   Front: all cells become bands. On a die no higher than the bands, remove 2 of the
                Regime's pieces: police, then troops, then a fort.
       Train    Regime, in a city or at a fort: place 2 troops and a policeman; or anywhere, replace
                3 cubes with a fort.
       Sweep    Regime: move troops in from next door. Each cube then turns a cell into a band;
                in hills it takes two.
       Assault  Regime: each troop removes a band, as do police in a city; in hills it takes two.
                A camp goes last, and only if no cell is there.
       Govern   Regime, with control, police and people: support rises by 1.

     A faction may pass instead, for 3 resources. After every fourth turn comes a Reckoning. Bands
     become cells. The Regime gains a resource for each person in the cities that it controls, and
     the Front one for each camp and each peopled space that it controls. A faction that leads by 14
     wins. After turn 12 the Regime wins if it leads by 2 or more, and otherwise the Front. -->
<bot id="ash-valley" title="Ash Valley" source="house">
  <about pointing="Press Front or Regime for that faction's operation, and Next to end the turn.
    To tell the bot of your own moves, click a space or its pieces.">
    Type "front" or "regime" for that faction's operation, and "next" to end the turn. Tell the
    bot of your own with "move 2 troops ashport vines", "change vines support +1" and
    "change faction regime resources -1". Type "map" to see the valley.</about>

  <include file="ash-valley-map.xml"/>

  <option name="turns" value="12" min="4" max="40">How many turns the war lasts.</option>
  <setting name="reach" value="3" easy="2" hard="4">Spaces in one of the bot's operations.</setting>
  <setting name="winning-lead" value="14"/>

  <value name="can-agitate" on="space" is="cells 1+, people 1+, support -1+"/>
  <value name="can-govern" on="space" is="control regime, police 1+, people 1+, support ..1"/>
  <value name="spare-fighters" on="space" is="max(fighters - 1 - camps, 0)"/>
  <value name="spare-troops" on="space" is="max(min(troops, regime - front - 1), 0)"/>
  <value name="firepower" on="space" is="(troops + if(ground city, police, 0)) / if(ground hills, 2, 1)"/>
  <value name="kills" on="space" is="min(firepower, bands + if(cells, 0, camps))"/>

  <routine name="rally">
    <each of="space" where="support ..0, fighters 3+, not camps, available(camps)" first="1" ties="lot">
      <least of="cubes"/>
      <most of="people"/>
      <remove piece="bands cells" count="2"/>
      <place piece="camps"/>
      <add name="spent"/>
    </each>
    <each of="space" where="support ..0" until="spent >= budget or not available(cells)" afresh="yes" ties="lot">
      <prefer where="camps, fighters ..2">a camp to guard</prefer>
      <prefer where="people 1+, not cells, support -1+">people to win</prefer>
      <prefer where="not cubes">no cubes</prefer>
      <most of="people"/>
      <place piece="cells" count="if(camps, 1 + people, 1)"/>
      <add name="spent"/>
    </each>
  </routine>

  <routine name="march">
    <each of="space" as="goal" where="people 1+, not cells, any(goal.neighbours where spare-fighters)"
          until="spent >= budget" afresh="yes" ties="lot">
      <prefer where="support 1+">the Regime's support</prefer>
      <prefer where="cubes ..2">few cubes</prefer>
      <most of="people"/>
      <least of="cubes"/>
      <select of="goal.neighbours" where="spare-fighters" quiet="yes">
        <most of="spare-fighters"/>
        <move piece="cells bands" count="min(spare-fighters, 2)" to="goal" name="marchers"/>
        <flip piece="cells" to="bands" count="marchers" in="goal" when="marchers + goal.cubes > 3"/>
      </select>
      <add name="spent"/>
    </each>
  </routine>

  <routine name="agitate">
    <each of="space" where="can-agitate" first="budget" ties="lot">
      <most of="people"/>
      <prefer where="not firepower">safe from assault</prefer>
      <most of="support"/>
      <flip piece="cells" to="bands"/>
      <subtract name="support"/>
      <add name="spent"/>
    </each>
  </routine>

  <routine name="attack">
    <each of="space" where="fighters 3+, regime 1+" first="budget" ties="lot">
      <most of="fighters"/>
      <flip piece="cells" to="bands" count="all"/>
      <roll name="die" dice="d6" for="the attack in {space}"/>
      <remove piece="police troops forts" count="2" when="die at-most bands"/>
      <add name="spent"/>
    </each>
  </routine>

  <routine name="train">
    <each of="space" where="cubes 5+, not forts, available(forts)" first="1" ties="lot">
      <prefer where="not ground city">outside the cities</prefer>
      <remove piece="troops police" count="3"/>
      <place piece="forts"/>
      <add name="spent"/>
    </each>
    <each of="space" where="ground city or forts" until="spent >= budget or available(troops) + available(police) = 0" ties="lot">
      <prefer where="not control regime">out of its control</prefer>
      <most of="count(space.neighbours where control front)"/>
      <least of="cubes"/>
      <place piece="troops" count="2"/>
      <place piece="police"/>
      <add name="spent"/>
    </each>
  </routine>

  <routine name="sweep">
    <each of="space" as="goal" where="cells, cubes or any(goal.neighbours where spare-troops)"
          until="spent >= budget" afresh="yes" ties="lot">
      <prefer where="camps">a camp</prefer>
      <prefer where="support -1+, people 1+">people still to be lost</prefer>
      <most of="people"/>
      <most of="cells"/>
      <set name="needed" to="cells * if(ground hills, 2, 1)"/>
      <each of="goal.neighbours" where="spare-troops" until="goal.cubes >= needed" quiet="yes">
        <most of="spare-troops"/>
        <move piece="troops" count="min(spare-troops, needed - goal.cubes)" to="goal"/>
      </each>
      <flip piece="cells" to="bands" count="cubes / if(ground hills, 2, 1)"/>
      <add name="spent"/>
    </each>
  </routine>

  <routine name="assault">
    <each of="space" where="kills" first="budget" ties="lot">
      <prefer where="kills > bands">a camp falls</prefer>
      <most of="kills"/>
      <remove piece="bands camps" count="kills"/>
      <add name="spent"/>
    </each>
  </routine>

  <routine name="govern">
    <each of="space" where="can-govern" first="budget" ties="lot">
      <most of="people"/>
      <prefer where="not cells">no cell to undo it</prefer>
      <add name="support"/>
      <add name="spent"/>
    </each>
  </routine>

  <routine name="pay" takes="faction">
    <subtract name="faction.resources" by="spent"/>
    <if when="not spent">
      <say>The {faction} passes.</say>
      <add name="faction.resources" by="3"/>
    </if>
  </routine>

  <routine name="choose-front">
    <if question="Is it out of resources?" when="not budget"><return value="pass"/></if>
    <if question="Would Agitate sway 4 people?" when="sum(space where can-agitate: people) >= 4"><return value="agitate"/></if>
    <if question="Do 4 fighters face the Regime anywhere?" when="any(space where fighters 4+, regime 1+)"><return value="attack"/></if>
    <roll name="die" dice="2d6" for="the Front's plan"/>
    <if question="Are more than {die} cells available?" when="available(cells) > die"><return value="rally"/></if>
    <return value="march"/>
  </routine>

  <routine name="choose-regime">
    <if question="Is it out of resources?" when="not budget"><return value="pass"/></if>
    <if question="Would Assault take a camp, or 3 bands?" when="any(space where kills > bands) or sum(space: kills) >= 3"><return value="assault"/></if>
    <roll name="die" dice="2d6" for="the Regime's plan"/>
    <if question="Would Govern sway {die} people?" when="sum(space where can-govern: people) >= die"><return value="govern"/></if>
    <if question="Are more than {die} troops available?" when="available(troops) > die"><return value="train"/></if>
    <return value="sweep"/>
  </routine>

  <command name="front" results="operation spent front.score">
    <about>Carries out the Front's operation.</about>
    <set name="operation" to="pass" words="pass rally march agitate attack" quiet="yes"/>
    <set name="budget" to="min(reach, front.resources)" quiet="yes"/>
    <do routine="choose-front" name="operation"/>
    <say when="not operation pass">The Front's operation is {operation}.</say>
    <do routine="rally" when="operation rally"/>
    <do routine="march" when="operation march"/>
    <do routine="agitate" when="operation agitate"/>
    <do routine="attack" when="operation attack"/>
    <do routine="pay" faction="front"/>
  </command>

  <command name="regime" results="operation spent regime.score">
    <about>Carries out the Regime's operation.</about>
    <set name="operation" to="pass" words="pass train sweep assault govern" quiet="yes"/>
    <set name="budget" to="min(reach, regime.resources)" quiet="yes"/>
    <do routine="choose-regime" name="operation"/>
    <say when="not operation pass">The Regime's operation is {operation}.</say>
    <do routine="train" when="operation train"/>
    <do routine="sweep" when="operation sweep"/>
    <do routine="assault" when="operation assault"/>
    <do routine="govern" when="operation govern"/>
    <do routine="pay" faction="regime"/>
  </command>

  <command name="next" results="regime.score front.score">
    <about>Ends the turn, with a Reckoning after every fourth.</about>
    <if when="turn % 4 = 0">
      <say>The Reckoning: the Regime has {regime.score}, and the Front {front.score}.</say>
      <end winner="player" when="regime.score - front.score >= winning-lead">The Regime has the valley.</end>
      <end winner="bot" when="front.score - regime.score >= winning-lead">The Front has the valley.</end>
      <each of="space" where="bands"><flip piece="bands" to="cells" count="all"/></each>
      <add name="regime.resources" by="sum(space where ground city, control regime: people)"/>
      <add name="front.resources" by="sum(space: camps) + count(space where people, control front)"/>
    </if>
    <if when="turn >= option.turns">
      <end winner="player" when="regime.score >= front.score + 2">The Regime holds on.</end>
      <end winner="bot">The Front has the people.</end>
    </if>
    <next-turn/>
  </command>
</bot>
