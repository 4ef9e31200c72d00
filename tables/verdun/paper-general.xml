<?xml version="1.0" encoding="UTF-8"?>
<!-- Commands either side on a real table: at most three questions for a formation, then an order
     that names its hexes and numbers. doc/doctrines.md explains the instructions. -->
<doctrine id="paper-general" system="verdun" title="Orders for a real table" extends="staff-work"
          mode="referee" open="yes"
          private="forts-known standing-orders survey-forts size-up assault hold">
  <about>Asks what each formation faces, works out the odds, and gives it an order for you to carry
    out.</about>

  <track name="plan" of="order" start="stand"/> <!-- for a formation that no routine has ordered -->
  <track name="forts-known" min="0" max="99"/>
  <mark name="german" on="hex" type="flag"/>

  <!-- What this turn's answers and orders have made of each hex. -->
  <mark name="strength" on="hex" min="0" max="99"/>
  <mark name="assaulted" on="hex" type="flag"/>
  <mark name="shelled" on="hex" type="flag"/>
  <mark name="sent" on="hex" min="0" max="99"/>

  <routine name="standing-orders">
    <say when="side german">Standing orders for the Germans: attackers enter a hex that they empty,
      and after a rout move on toward their goal. Infantry enters any empty French fort in reach,
      and one battalion stays in each. Demoralized battalions next to an enemy go home to rest;
      others lie still.</say>
    <say when="side german">When the named assaults are over, those formations follow up: all their
      battalions that may still assault take on any hex beside them at 4:1 or better, best odds
      first, unless that would pass the first day's limit.</say>
    <say when="side french">Standing orders for the French: attackers enter only a fort or Verdun.
      Units in those stay there. Demoralized battalions lie still, but once retreat is allowed those
      next to an enemy go home to rest. Until then, only counterattackers move toward Verdun.</say>
    <say>Guns keep two hexes from the enemy when they move, fire only when told to, and give no
      counter-battery fire. Arrivals come on nearest the enemy.</say>
  </routine>

  <!-- The referee has given the number of German forts. Which they are is asked when it changes. -->
  <routine name="survey-forts">
    <set name="unfound" to="forts"/>
    <each of="hex" where="hex.fort">
      <most of="hex.german"/>
      <most of="hex.verdun"/>
      <set name="taken" to="no"/>
      <ask name="taken" when="unfound 1+">Did the Germans enter {hex} last?</ask>
      <set name="hex.german" to="taken"/>
      <subtract name="unfound" when="taken"/>
    </each>
    <set name="forts-known" to="forts"/>
  </routine>

  <!-- Leaves `foe`, how many of ours can `reach` it, and its `defence` with the terrain. -->
  <routine name="size-up">
    <ask name="foe" of="hex">Which enemy hex is nearest to {formation}? Of several, name the weakest
      that is not yet to be assaulted.</ask>
    <set name="reach" to="0"/>
    <ask name="reach" min="0" max="99" when="not foe.assaulted, spare-battalions 1+">How many
      battalions of {formation} in good order could end this move next to {foe}?</ask>
    <limit name="reach" max="min(formation.good, spare-battalions)"/>
    <if when="reach 1+, foe.strength 0">
      <ask name="strength" min="1" max="99">What is the strength in {foe}, at 4 a battalion, 2 if
        decimated and 1 a battery?</ask>
      <set name="foe.strength" to="strength"/>
    </if>
    <set name="defence" to="max(1, foe.strength * foe.cover / 100)"/>
    <ratio name="odds" of="4 * reach" to="defence"/>
  </routine>

  <!-- Sends enough battalions for the best column, or all that can reach. -->
  <routine name="assault">
    <set name="flame" to="no"/>
    <set name="flame" to="yes" when="odds 1-5, spare-flames 1+"/>
    <set name="wanted" to="6"/>
    <set name="wanted" to="4" when="flame"/>
    <subtract name="wanted" by="2" when="spare-battalions ..25">On the first day, few may go.</subtract>
    <give verb="order">
      <with arg="order" value="assault"/>
      <with arg="order" value="counterattack" when="side french"/>
      <with arg="target" value="foe"/>
      <with arg="count" value="min(reach, (wanted * foe.strength * foe.cover + 399) / 400)"/>
      <with arg="goal" value="objective" when="side german"/>
      <with arg="flame" value="yes" when="flame"/>
      <with arg="softened" value="yes" when="wary"/>
      <set name="foe.assaulted" to="yes"/>
    </give>
  </routine>

  <routine name="hold">
    <add name="objective.sent" when="objective"/>
    <give verb="order">
      <with arg="order" value="hold"/>
      <with arg="goal" value="objective"/>
    </give>
  </routine>

  <routine name="german-infantry">
    <do routine="size-up"/>
    <set name="wary" to="no"/>
    <if when="superiority ..89, forts 1+, lead 0+">
      <select name="objective" of="hex" where="hex.german" ties="first">
        We are ahead, and the French have the numbers now.
        <least of="hex.distance(foe) + hex.sent"/>
      </select>
      <do routine="assault" when="odds 4+"/>
      <do routine="hold"/>
    </if>
    <select name="objective" of="hex" where="hex.fort or hex.verdun 0, not hex.german" ties="first">
      The objective is the nearest prize that the others are not making for.
      <least of="hex.distance(foe) + hex.sent"/>
    </select>
    <add name="objective.sent"/>
    <do routine="assault" when="odds 3+"/>
    <do routine="assault" when="odds 1+, spare-flames 1+"/>
    <set name="wary" to="yes">At these odds the guns must do their work first.</set>
    <do routine="assault" when="odds 1+"/>
    <give verb="order">
      <with arg="order" value="advance"/>
      <with arg="goal" value="objective"/>
    </give>
  </routine>

  <routine name="french-infantry">
    <do routine="size-up"/>
    <set name="wary" to="no"/>
    <do routine="assault" when="reach 1+, foe.verdun 0 or odds 3+"/>
    <do routine="assault" when="odds 2+, counterattacks-due 1+ or foe.fort"/>
    <do routine="assault" when="odds 1+, counterattacks-due 1+, days-left ..2"/>
    <if when="reach 1+ or foe.assaulted, no-retreat or foe.verdun - began-at &lt;= 1">
      <give verb="order">
        It is in the enemy's way already.
        <with arg="order" value="stand"/>
      </give>
    </if>
    <select name="objective" of="hex" where="hex.fort or hex.verdun 0, not hex.german" ties="first">
      It makes for the prize that is most in danger, and least guarded.
      <least of="hex.distance(foe) + hex.sent"/>
    </select>
    <do routine="hold"/>
  </routine>

  <routine name="guns">
    <set name="batteries" to="0"/>
    <ask name="batteries" min="0" max="99" when="spare-shells 1+">How many batteries of {formation}
      have an enemy in range that their side can observe?</ask>
    <select name="front" of="hex" where="hex.sent 1+ or hex.strength 1+" ties="first">
      <most of="hex.sent"/>
    </select>
    <if when="batteries 1+">
      <select name="first" of="hex" where="hex.strength 1+" ties="first">
        The guns prepare the assaults, and then fall on the strongest hexes.
        <least of="hex.shelled"/>
        <most of="hex.assaulted"/>
        <most of="hex.strength"/>
      </select>
      <ask name="first" of="hex" when="not first">Which enemy hex that {formation} can shell holds the
        most units?</ask>
      <set name="first.shelled" to="yes"/>
      <select name="second" of="hex" where="hex.strength 1+, not hex first" ties="first">
        <least of="hex.shelled"/>
        <most of="hex.assaulted"/>
        <most of="hex.strength"/>
      </select>
      <give verb="order">
        <with arg="order" value="bombard"/>
        <with arg="target" value="first"/>
        <with arg="second" value="second"/>
        <with arg="goal" value="front"/>
        <with arg="count" value="min(batteries, formation.guns, spare-shells)"/>
        <with arg="phosgene" value="yes"
              when="spare-phosgene, formation.arm field, first.assaulted, first.strength 8+"/>
      </give>
    </if>
    <give verb="order" when="front, spare-shells 1+">
      <with arg="order" value="displace"/>
      <with arg="goal" value="front"/>
    </give>
  </routine>

  <decision step="orders">
    <once per="game"><do routine="standing-orders"/></once>
    <give verb="zwehl"/>
    <once>
      <each of="hex" where="hex.strength 1+ or hex.sent 1+ or hex.shelled">
        <set name="hex.strength" to="0"/>
        <set name="hex.assaulted" to="no"/>
        <set name="hex.shelled" to="no"/>
        <set name="hex.sent" to="0"/>
      </each>
      <do routine="survey-forts" when="not forts forts-known"/>
    </once>
    <each verb="order">
      <most of="formation.good"/>
      <weigh by="1" when="formation.arm heavy"/>
      <set name="plan" to="stand" quiet="yes"/>
      <if when="enemy-units 0">
        <select name="city" of="hex" where="hex.verdun 0" ties="first"/>
        <give verb="order" when="side german">
          <with arg="order" value="advance"/>
          <with arg="goal" value="city"/>
        </give>
      </if>
      <else when="formation.good 1+">
        <do routine="german-infantry" when="side german"/>
        <do routine="french-infantry" when="side french"/>
      </else>
      <else when="formation.guns 1+"><do routine="guns"/></else>
      <give verb="order"><with arg="order" value="plan"/></give>
    </each>
  </decision>
</doctrine>
