<?xml version="1.0" encoding="UTF-8"?>
<!-- A card automa with three levels, for Twelve Glades, an invented game.

     Each of twelve glades has a suit (oak, ash or elm) and room for one or two buildings. Whoever
     has more warriors (hers are guards) and buildings in a glade rules it.
     The first to 30 points wins.

     In your turn take three actions:

       Recruit  Place a warrior at one of your halls.
       Move     Move any warriors to a glade next door. You must rule one end of the move.
       Build    Place a hall in a glade that you rule and that has room. Score 1 for each hall that
                you then have.
       Battle   Roll two dice, each marked 0 to 3 (a d4, less 1). The attacker removes as many enemy pieces as the
                higher shows, and the defender as many as the lower, but neither more than he has
                warriors there. Warriors go first. Each building removed scores 2.

     Then the Duchess draws an order. In the glades of its suit (a crown is every suit) she battles,
     recruits, marches and builds, does whatever the card adds, and scores for her
     mills. She keeps one scheme face down, and springs it when you attack her: then she takes
     another. Each time that she builds her third or fifth mill, a Decree joins her orders.

     She recruits 2, 3 or 4 warriors at the easy, normal or hard level, and scores 1 for each 3, 2
     or 1 of her mills. At the hard level she also looks at her next order, and buries it if none of
     her warriors stand in its suit. -->
<bot id="iron-duchess" title="Twelve Glades: the Iron Duchess" source="house">
  <about pointing="Take your three actions: recruit, move, build or battle. Then press Turn for the
    Duchess.">
    Take your three actions with "recruit", "move", "build" and "battle", and then type "turn"
    for the Duchess. Type "map" to see the glades.</about>

  <setting name="levy" value="3" easy="2" hard="4">Warriors recruited by each order.</setting>
  <setting name="mills-a-point" value="2" easy="3" hard="1"/>
  <setting name="garrison" value="2">Warriors that stay behind when she marches.</setting>
  <setting name="goal" value="30"/>
  <option name="schemes" value="yes">Whether she keeps a scheme face down.</option>

  <factions>
    <mark name="points" max="99"/>
    <faction name="You" side="player"/>
    <faction name="Duchess"/>
  </factions>

  <board name="glade" held="ruler">
    <mark name="suit" words="oak ash elm crown"/>
    <mark name="plots" min="1" max="2" start="1"/>
    <piece name="warriors" one="warrior" faction="you" stock="15"/>
    <piece name="halls" one="hall" faction="you" stock="7" symbol="headquarters"/>
    <piece name="guards" one="guard" faction="duchess" stock="25"/>
    <piece name="mills" one="mill" faction="duchess" stock="8" symbol="depot"/>

    <space name="Keep" at="0,0" style="fort" suit="oak" plots="2" guards="4" mills="1" adjacent="brook, hollow, stones"/>
    <space name="Brook" at="1,0" style="wood" suit="ash" plots="2" guards="1" adjacent="heath"/>
    <space name="Heath" at="2,0" style="wood" suit="elm" plots="2" guards="1" adjacent="beacon, pond"/>
    <space name="Beacon" at="3,0" style="hill" suit="ash" adjacent="thicket"/>
    <space name="Hollow" at="0,1" style="wood" suit="elm" plots="2" guards="1" adjacent="warren"/>
    <space name="Stones" at="1,1" style="rough" suit="ash" plots="2" guards="1" adjacent="pond, warren, ford"/>
    <space name="Pond" at="2,1" style="marsh" suit="oak" plots="2" adjacent="thicket, lodge"/>
    <space name="Thicket" at="3,1" style="wood" suit="elm" plots="2" warriors="1" adjacent="lodge"/>
    <space name="Warren" at="0,2" style="wood" suit="oak" adjacent="ford"/>
    <space name="Ford" at="1,2" style="wood" suit="elm" adjacent="copse"/>
    <space name="Copse" at="2,2" style="wood" suit="oak" plots="2" warriors="1" adjacent="lodge"/>
    <space name="Lodge" at="3,2" style="village" suit="ash" plots="2" warriors="4" halls="1"/>
  </board>

  <track name="ordered" words="oak ash elm crown" title="Suit ordered"/>
  <track name="plot" of="scheme" open="no"/>
  <track name="actions" max="3" start="3" title="Your actions"/>
  <track name="decrees" max="2" show="no"/>

  <value name="ruler" on="glade" of="faction" show="yes">
    <case when="you > duchess" is="you"/>
    <case when="duchess > you" is="duchess"/>
  </value>
  <value name="vacant" on="glade" is="plots - halls - mills"/>
  <value name="in-suit" on="glade" is="ordered crown or suit = ordered"/>
  <value name="steps-to-a-hall" on="glade" is="least(site in glade where site.halls: site.distance(glade))"/>
  <value name="danger" on="glade" is="warriors + sum(glade.neighbours: warriors)"/>

  <deck name="order">
    <mark name="sign" words="oak ash elm crown"/>
    <card name="Oak Levy" sign="oak" copies="2"/>
    <card name="Ash Levy" sign="ash" copies="2"/>
    <card name="Elm Levy" sign="elm" copies="2"/>
    <card name="Timber Sale" sign="oak"><add name="duchess.points" by="count(glade where in-suit, mills)"/></card>
    <card name="Charcoal" sign="ash"><add name="duchess.points" by="count(glade where in-suit, mills)"/></card>
    <card name="Wheelwrights" sign="elm"><do routine="build"/></card>
    <card name="Forced March" sign="oak"><do routine="march"/></card>
    <card name="Second Wave" sign="ash"><do routine="battles"/></card>
    <card name="Press Gang" sign="elm">
      <select of="glade" where="warriors, guards">
        <most of="warriors"/>
        <remove piece="warriors"/>
        <place piece="guards"/>
      </select>
    </card>
    <card name="Progress" sign="crown" copies="2"/>
    <card name="Audit" sign="crown">The books are opened.<shuffle deck="order"/></card>
    <aside>
      <card name="Decree of Tolls" sign="crown">
        <add name="duchess.points" by="count(glade where ruler duchess) / 3"/>
        <remove card="order"/>
      </card>
      <card name="Decree of Fire" sign="crown">
        <select of="glade" where="halls">
          <least of="warriors"/>
          <remove piece="halls"/>
        </select>
        <remove card="order"/>
      </card>
    </aside>
  </deck>

  <deck name="scheme">
    <mark name="ambush" max="2">Attackers removed before the dice.</mark>
    <card name="Bluff" copies="3">There is nothing behind it.</card>
    <card name="Pits" copies="2" ambush="1"/>
    <card name="Archers" ambush="2"/>
    <card name="Ransom">She is paid to let them go.<add name="duchess.points" by="2"/></card>
  </deck>

  <routine name="fight" takes="glade attacker">
    <roll name="first" dice="d4" for="the battle in {glade}"/>
    <roll name="second" dice="d4" for="the battle in {glade}"/>
    <set name="hers" to="min(glade.guards, if(attacker duchess, max(first, second), min(first, second)) - 1)"/>
    <set name="yours" to="min(glade.warriors, if(attacker you, max(first, second), min(first, second)) - 1)"/>
    <add name="duchess.points" by="2 * min(glade.halls, hers - glade.warriors)" when="hers > glade.warriors"/>
    <add name="you.points" by="2 * min(glade.mills, yours - glade.guards)" when="yours > glade.guards"/>
    <remove piece="you" count="hers" in="glade"/>
    <remove piece="duchess" count="yours" in="glade"/>
  </routine>

  <routine name="battles">
    <each of="glade" where="in-suit, guards, you" first="3">
      <most of="halls"/>
      <do routine="fight" glade="glade" attacker="duchess"/>
    </each>
  </routine>

  <routine name="recruit">
    <repeat times="levy" until="not available(guards)">
      <select of="glade" where="ruler duchess">
        <prefer where="in-suit">in the suit</prefer>
        <prefer where="mills, guards at-most danger">a mill in danger</prefer>
        <least of="guards"/>
        <most of="vacant"/>
        <place piece="guards"/>
      </select>
    </repeat>
  </routine>

  <routine name="march">
    <each of="glade" as="camp" where="in-suit, ruler duchess, guards > garrison" first="2">
      <most of="guards"/>
      <select of="camp.neighbours">
        <prefer where="halls, camp.guards - garrison + guards > warriors">a hall to burn</prefer>
        <prefer where="vacant, not ruler duchess">room to build</prefer>
        <least of="steps-to-a-hall"/>
        <least of="guards"/>
        <move piece="guards" count="camp.guards - garrison" from="camp"/>
      </select>
    </each>
  </routine>

  <routine name="build">
    <select of="glade" where="ruler duchess, vacant, in-suit, available(mills)">
      <least of="danger"/>
      <most of="guards"/>
      <place piece="mills"/>
    </select>
    <else><why>She rules no glade of the suit that has room for a mill.</why></else>
    <if when="decrees ..1, sum(glade: mills) >= 3 + 2 * decrees">
      <add card="if(decrees, decree-of-fire, decree-of-tolls)"/>
      <add name="decrees"/>
    </if>
  </routine>

  <routine name="victory">
    <end winner="player" when="you.points >= goal">You have {you.points} points.</end>
    <end winner="bot" when="duchess.points >= goal">She has {duchess.points} points.</end>
  </routine>

  <start>
    <draw name="plot" from="scheme" open="no" when="option.schemes"/>
  </start>

  <command name="turn" results="card duchess.points">
    <about>Plays the Duchess's turn.</about>
    <if when="level hard">
      <peek name="coming" from="order"/>
      <stack card="coming" on="bottom" when="not coming.sign crown, not any(glade where guards, suit = coming.sign)"/>
    </if>
    <draw name="card" from="order" keep="yes"/>
    <set name="ordered" to="card.sign"/>
    <do routine="battles"/>
    <do routine="recruit"/>
    <do routine="march"/>
    <do routine="build"/>
    <play card="card"/>
    <add name="duchess.points" by="sum(glade: mills) / mills-a-point"/>
    <do routine="victory"/>
    <set name="actions" to="3"/>
    <next-turn/>
  </command>

  <command name="recruit" example="recruit lodge">
    <about>Places a warrior at one of your halls.</about>
    <input name="where" of="glade">In which glade?</input>
    <refuse when="not actions">You have had your three actions.</refuse>
    <refuse when="not where.halls">You have no hall in {where}.</refuse>
    <refuse when="not available(warriors)">All your warriors are on the board.</refuse>
    <place piece="warriors" in="where"/>
    <subtract name="actions"/>
  </command>

  <command name="move" example="move 3 lodge pond">
    <about>Moves your warriors to a glade next door.</about>
    <input name="men" min="1" max="15">How many?</input>
    <input name="from" of="glade">From where?</input>
    <input name="to" of="glade">To where?</input>
    <refuse when="not actions">You have had your three actions.</refuse>
    <refuse when="not from.adjacent(to)">No path joins {from} and {to}.</refuse>
    <refuse when="men > from.warriors">You have {from.warriors|warrior|warriors} in {from}.</refuse>
    <refuse when="not from.ruler you, not to.ruler you">You rule neither glade.</refuse>
    <move piece="warriors" count="men" from="from" to="to"/>
    <subtract name="actions"/>
  </command>

  <command name="build" example="build lodge">
    <about>Places a hall, and scores 1 for each that you have.</about>
    <input name="where" of="glade">In which glade?</input>
    <refuse when="not actions">You have had your three actions.</refuse>
    <refuse when="not where.ruler you">You do not rule {where}.</refuse>
    <refuse when="not where.vacant">{where} has no room.</refuse>
    <refuse when="not available(halls)">All your halls are built.</refuse>
    <place piece="halls" in="where"/>
    <add name="you.points" by="sum(glade: halls)"/>
    <subtract name="actions"/>
    <do routine="victory"/>
  </command>

  <command name="battle" example="battle pond" results="where.warriors where.guards">
    <about>Attacks her in a glade.</about>
    <input name="where" of="glade">In which glade?</input>
    <refuse when="not actions">You have had your three actions.</refuse>
    <refuse when="not where.warriors or not where.duchess">You need warriors there, and she a piece.</refuse>
    <if when="option.schemes">
      <play card="plot"/>
      <remove piece="warriors" count="plot.ambush" in="where"/>
      <draw name="plot" from="scheme" open="no"/>
    </if>
    <do routine="fight" glade="where" attacker="you"/>
    <subtract name="actions"/>
    <do routine="victory"/>
  </command>
</bot>
