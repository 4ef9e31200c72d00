<?xml version="1.0" encoding="UTF-8"?>
<!-- The computer's doctrine in referee mode, for either side. It cannot see the table, so it asks at
     most three questions of a battalion, and gives an order in words for the player to carry out.
     doc/doctrines.md explains the instructions. -->
<doctrine id="first-paper" system="battles" mode="referee" title="An opponent for a real table">
  <about>Marches on its task, deploys near the enemy, and attacks only with the numbers.</about>

  <track name="any-seen" type="flag"/>
  <mark name="engaged" on="unit" type="flag"/>
  <mark name="posted" on="unit" type="flag"/>

  <routine name="go">
    <give verb="report">
      <with arg="act" value="move"/>
      <say when="unit.arm hq">{unit} follows the nearest battalion of its battlegroup.</say>
      <say when="unit.task">{unit} makes for {unit.task} by the quickest way.</say>
      <say when="not unit.task, not unit.arm hq">
        {unit} makes for the nearest objective, or failing that the nearest enemy.
      </say>
    </give>
  </routine>

  <routine name="rally">
    <give verb="report" when="unit.suppressed 1+">
      <with arg="act" value="rally"/>
    </give>
  </routine>

  <routine name="hold">
    <give verb="report">
      <with arg="act" value="hold"/>
    </give>
  </routine>

  <routine name="engage">
    <give verb="report" when="unit.formation march">
      <with arg="act" value="form"/>
      <with arg="formation" value="defensive"/>
      <with arg="formation" value="assault" when="attacking"/>
      <say>{unit} deploys, facing the nearest enemy.</say>
    </give>
    <ask name="foe" of="unit">Which enemy is nearest to {unit}?</ask>
    <if when="near reach, unit.activated, not unit.arm field-gun|anti-tank, unit.steady foe.steady+">
      <ask name="dug-in">Is {foe} in a town?</ask>
      <give verb="attack" when="not dug-in or unit.arm smg or foe.suppressed 1+">
        <with arg="to" value="foe"/>
        <with arg="cover" value="hard" when="dug-in"/>
        <say>{unit} charges {foe}.</say>
      </give>
    </if>
    <do routine="go" when="near sight, unit.arm smg, unit.activated"/>
    <give verb="fire">
      <with arg="to" value="foe"/>
      <say>{unit} fires on {foe}.</say>
    </give>
  </routine>

  <decision step="dawn">
    <once per="game">
      <say>Mark where each hidden battalion of the {side} is, and `spot` it once you can see it.</say>
      <each verb="deploy" where="unit.placed, unit.start">
        <say>{unit} starts hidden at {unit.start}.</say>
      </each>
    </once>
    <pick verb="plan" times="2">The enemy will still be there at first light.</pick>
  </decision>

  <decision step="dawn orders">
    <each verb="deploy" where="not unit.placed, unit.lost ..1 or days-left 0">
      <give verb="deploy">
        <set name="unit.posted" to="no"/>
        <say when="unit.start">{unit} comes on at {unit.start}.</say>
        <say when="not unit.start">
          {unit} comes on at its FUP, if that has a supply line, or else at its own edge.
        </say>
      </give>
    </each>
    <select name="in-contact" of="unit" where="unit.engaged, unit.steady 1+" ties="first"/>
    <pick verb="activate" when="hour 0 or attacking or in-contact" where="bought 1+">
      <most of="bought"/>
      <least of="cost"/>
    </pick>
  </decision>

  <decision step="orders">
    <select name="in-contact" of="unit" where="unit.engaged, unit.steady 1+" ties="first"/>
    <pick verb="strike" times="1">
      <most of="to.steady"/>
    </pick>
    <pick verb="shell" when="in-contact" times="1">
      <say>The {side} call for fire on {to}. Mark where its foremost stand is now.</say>
    </pick>
  </decision>

  <decision step="initiative">
    <give verb="seize" when="attacking or hour 1+"/>
    <give verb="pass"/>
  </decision>

  <decision step="actions">
    <each verb="report">
      <give verb="report" when="unit.arm c-ops, attacking, action 1, hours-left ..2, days-left 1+">
        <with arg="act" value="move"/>
        <say>{unit} follows its division by road, so that the FUP can come up tonight.</say>
      </give>
      <do routine="hold" when="unit.arm c-ops"/>
      <do routine="rally" when="unit.suppressed unit.steady+"/>
      <do routine="go" when="unit.arm hq|heavy-weapons"/>
      <set name="unit.engaged" to="no"/>
      <if when="enemy-known">
        <ask name="near" words="no sight reach">
          Can {unit} see an enemy: within its reach in one move, or only in sight?
        </ask>
        <set name="unit.engaged" to="yes" when="not near no"/>
        <do routine="engage" when="unit.engaged"/>
        <set name="unit.posted" to="no" when="unit.engaged, attacking"/>
      </if>
      <do routine="rally"/>
      <set name="unit.posted" to="yes" when="not attacking, turn ..1, unit.formation defensive"/>
      <if when="unit.task, not unit.engaged, not unit.posted, action 1, turn 2+">
        <ask name="there">Has {unit} reached {unit.task}?</ask>
        <set name="unit.posted" to="there"/>
      </if>
      <give verb="report" when="not unit.posted, not unit.engaged">
        <with arg="act" value="limber"/>
      </give>
      <do routine="go" when="not unit.posted"/>
      <give verb="report" when="not unit.formation defensive">
        <with arg="act" value="form"/>
        <with arg="formation" value="defensive"/>
        <say>{unit} forms a line, in cover if there is any.</say>
      </give>
      <do routine="hold"/>
    </each>
  </decision>

  <decision step="opportunity">
    <once>
      <set name="any-seen" to="no"/>
      <select name="watcher" verb="fire" where="unit.engaged or unit.formation defensive" ties="first"/>
      <ask name="any-seen" when="watcher">
        Did any enemy that moved this turn end within 6 inches of a battalion of the {side}?
      </ask>
    </once>
    <each verb="fire" when="any-seen" where="unit.engaged or unit.formation defensive">
      <ask name="seen">Can {unit} see, within 6 inches, an enemy that moved this turn?</ask>
      <if when="seen">
        <ask name="foe" of="unit">Which is the nearest?</ask>
        <give verb="fire">
          <with arg="to" value="foe"/>
          <say>{unit} fires on {foe}.</say>
        </give>
      </if>
    </each>
  </decision>

  <decision step="advance">
    <give verb="advance" when="attacking"/>
  </decision>

  <decision step="night">
    <each verb="reserve">
      <give verb="reserve" when="unit.lost 2+, days-left 2+">It needs a day to be made good.</give>
      <give verb="form" when="unit.engaged or unit.posted, not attacking, not unit.formation defensive">
        <with arg="formation" value="defensive"/>
        <say>{unit} forms a line, facing the nearest enemy.</say>
      </give>
    </each>
  </decision>
</doctrine>
