<?xml version="1.0" encoding="UTF-8"?>
<!-- The computer's doctrine in referee mode, for either side. It cannot see the table, so it asks
     what a battalion faces, works out the odds from the charts, and gives an order in words for the
     player to carry out. doc/doctrines.md explains the instructions. -->
<doctrine id="paper" system="battles" mode="referee" title="An opponent for a real table"
          private="scouted lay-markers scout-markers show choose-goal take-bearings learn-cover
                   shoot charge form-line staff">
  <about>
    Hides among dummy markers, makes for its objectives and holds them, and fires or charges only
    when it knows the range, the target and its cover.
  </about>

  <setting name="usual-edge" value="1">The least lead in modifiers at which to attack.</setting>
  <setting name="deploy-range" value="7.0">An enemy this near ends the march.</setting>
  <setting name="far-off" value="24.0">An enemy beyond this is asked about every other turn.</setting>
  <setting name="post" value="2.0">This near its goal, a battalion has arrived.</setting>

  <!-- What it has been told. A gap is to the nearest enemy, and holds while `looked`. -->
  <mark name="looked" on="unit" type="flag"/>
  <mark name="gap" on="unit" type="inches"/>
  <mark name="engaged" on="unit" type="flag"/>
  <mark name="counted" on="unit" min="0" max="999"/>
  <mark name="foe" on="unit" of="unit"/>
  <mark name="shelter" on="unit" of="cover"/>
  <mark name="to-go" on="unit" type="inches"/>

  <mark name="goal" on="unit" of="place"/>
  <mark name="posted" on="unit" type="flag"/>
  <mark name="stuck" on="unit" type="flag"/>
  <mark name="sent" on="place" min="0" max="99"/>
  <mark name="blind" on="place" words="bare due marked"/>
  <track name="scouted" type="flag"/>
  <track name="any-seen" type="flag"/>

  <!-- Hiding. Markers go out in the order of the map, so a dummy cannot be told from the rest. -->

  <routine name="lay-markers">
    <select name="newcomer" of="unit" where="unit.lurking, unit.marker.blind bare" ties="first"/>
    <if when="newcomer">
      <each of="unit" where="unit.lurking, unit.marker.blind bare">
        <set name="unit.marker.blind" to="due"/>
      </each>
      <each of="place" where="place.landmark, place.blind bare">
        <roll name="die" dice="d6" for="a dummy"/>
        <set name="place.blind" to="due" when="die ..2 or place.ours"/>
      </each>
      <each of="place" where="place.blind due">
        <say>Put a marker of the {side} on {place}. It may be a dummy.</say>
        <set name="place.blind" to="marked"/>
      </each>
    </if>
  </routine>

  <routine name="scout-markers">
    <select name="out" of="place" where="place.blind marked" ties="first"/>
    <if when="out">
      <ask name="any-marker">Can an enemy see a marker of the {side}, or is one within 3 inches of it?</ask>
      <each of="place" when="any-marker" where="place.blind marked">
        <ask name="this-marker">Is that so of the marker on {place}?</ask>
        <say when="this-marker">Take the marker off {place}.</say>
        <set name="place.blind" to="bare" when="this-marker"/>
      </each>
    </if>
    <set name="scouted" to="yes"/>
  </routine>

  <routine name="show">
    <give verb="spot">
      <with arg="unit" value="who"/>
    </give>
  </routine>

  <!-- Looking. -->

  <routine name="choose-goal">
    <set name="aim" to="unit.task"/>
    <set name="aim" to="unit.goal" when="not aim, unit.goal.worth 1+"/>
    <if when="not aim">
      <select name="aim" of="place" where="place.worth 1+" ties="first">
        <weigh of="place.worth" by="1"/>
        <weigh of="place.sent" by="-2"/>
        <weigh when="attacking, not place.ours" by="10"/>
        <weigh when="not attacking, place.ours" by="10"/>
      </select>
      <add name="aim.sent" when="aim"/>
    </if>
    <if when="not aim unit.goal">
      <set name="unit.goal" to="aim"/>
      <set name="unit.posted" to="no"/>
      <set name="unit.to-go" to="0.0"/>
    </if>
  </routine>

  <routine name="take-bearings">
    <if when="unit.goal, not unit.posted, unit.to-go ..post">
      <ask name="way" type="inches" min="0" max="999">
        How many inches is {unit} from the middle of {unit.goal}? A guess will do.
      </ask>
      <set name="unit.to-go" to="way"/>
      <set name="unit.posted" to="yes" when="way ..post"/>
    </if>
    <if when="not unit.looked or not unit.counted enemies-known">
      <set name="unit.looked" to="yes"/>
      <set name="unit.counted" to="enemies-known"/>
      <set name="unit.foe" to="none"/>
      <set name="unit.gap" to="99.0"/>
      <if when="enemies-known 1+">
        <ask name="gap" type="inches" min="0" max="999">
          How many inches is {unit} from the nearest revealed enemy battalion? Beyond {close-range}, guess.
        </ask>
        <set name="unit.gap" to="gap"/>
      </if>
    </if>
  </routine>

  <routine name="learn-cover">
    <if when="not foe.shelter">
      <ask name="ground" of="cover">What cover is {foe} in?</ask>
      <set name="foe.shelter" to="ground"/>
    </if>
  </routine>

  <!-- Fighting. These expect `foe` and `gap`. -->

  <routine name="shoot">
    <do routine="learn-cover"/>
    <set name="sight" to="99.0"/>
    <set name="sight" to="foe.seen-in-wood" when="foe.shelter soft"/>
    <set name="sight" to="foe.seen-in-town" when="foe.shelter hard"/>
    <if when="gap ..sight">
      <ask name="seeing" min="0" max="12">How many front stands of {unit} can see {foe}?</ask>
      <set name="within" to="no"/>
      <ask name="within" when="seeing 1+, not foe.shelter open, gap ..2">
        Is {unit} in the same wood or town as {foe}?
      </ask>
      <give verb="fire" when="seeing 1+">
        <with arg="to" value="foe"/>
        <with arg="range" value="gap"/>
        <with arg="stands" value="seeing"/>
        <with arg="cover" value="foe.shelter"/>
        <with arg="inside" value="within"/>
        <say>{unit} fires on {foe}.</say>
      </give>
    </if>
  </routine>

  <routine name="charge">
    <set name="needed" to="usual-edge"/>
    <add name="needed" by="2" when="unit.posted">It has ground to keep.</add>
    <add name="needed" by="2" when="unit.arm armour">Tanks do better with their guns.</add>
    <add name="needed" when="not attacking"/>
    <subtract name="needed" by="3" when="days-left 0, hours-left ..3, unit.goal, unit.to-go ..7, attacking or unit.posted">
      Time is running out.
    </subtract>
    <if when="unit.edge-in-open(foe) needed+ or unit.edge-in-wood(foe) needed+">
      <do routine="learn-cover"/>
      <set name="edge-here" to="unit.edge-in-open(foe)"/>
      <set name="edge-here" to="unit.edge-in-wood(foe)" when="foe.shelter soft"/>
      <set name="edge-here" to="unit.edge-in-town(foe)" when="foe.shelter hard"/>
      <if when="edge-here needed+">
        <ask name="reach">
          Can {unit} reach {foe} in a move of {unit.pace} inches, or {unit.bad-pace} in bad going?
        </ask>
        <give verb="attack" when="reach">
          The melee favours it by {edge-here}.
          <with arg="to" value="foe"/>
          <with arg="cover" value="foe.shelter"/>
          <say>{unit} charges {foe}.</say>
        </give>
      </if>
    </if>
  </routine>

  <routine name="engage">
    <do routine="take-bearings" when="not unit.looked"/>
    <set name="gap" to="unit.gap"/>
    <set name="may-charge" to="no"/>
    <set name="may-charge" to="yes" when="unit.activated, gap ..unit.pace, not unit.arm field-gun|anti-tank"/>
    <set name="longest" to="unit.any-shot"/>
    <if when="may-charge or longest 1+, may-charge or gap ..longest">
      <if when="not unit.foe.placed">
        <ask name="nearest" of="unit" among="revealed-enemy">Which enemy is nearest to {unit}?</ask>
        <set name="unit.foe" to="nearest"/>
      </if>
      <set name="foe" to="unit.foe"/>
      <do routine="charge" when="may-charge, foe.placed"/>
      <set name="worth-it" to="unit.fair-shot(foe)"/>
      <set name="worth-it" to="unit.longest-shot(foe)"
           when="unit.posted or not unit.activated or gap ..1 or not attacking"/>
      <do routine="shoot" when="worth-it 1+, gap ..worth-it, not unit.formation march or gap ..1 or unit.stands 1"/>
    </if>
  </routine>

  <!-- Standing and moving. -->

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

  <routine name="form-line">
    <give verb="report" when="not unit.formation defensive">
      <with arg="act" value="form"/>
      <with arg="formation" value="defensive"/>
      <say>{unit} forms a line, facing the nearest enemy.</say>
    </give>
    <do routine="hold"/>
  </routine>

  <routine name="go">
    <do routine="choose-goal" when="not unit.goal" quiet="yes"/>
    <do routine="take-bearings" when="not unit.looked"/>
    <give verb="report" when="unit.formation march, unit.gap ..deploy-range">
      <with arg="act" value="form"/>
      <with arg="formation" value="assault"/>
      <say>{unit} deploys for the assault, facing the nearest enemy.</say>
    </give>
    <give verb="report" when="unit.gap 3+, not unit.goal or unit.to-go 5+">
      <with arg="act" value="limber"/>
    </give>
    <give verb="report" when="not unit.formation march, unit.gap 10+, unit.to-go 15+">
      <with arg="act" value="form"/>
      <with arg="formation" value="march"/>
    </give>
    <give verb="report" when="unit.formation defensive, unit.gap 4.1+, not unit.goal or unit.to-go 5+">
      <with arg="act" value="form"/>
      <with arg="formation" value="assault"/>
    </give>
    <give verb="report">
      <with arg="act" value="move"/>
      <say when="unit.goal, unit.activated">{unit} makes for {unit.goal} by the quickest way.</say>
      <say when="unit.goal, not unit.activated">
        {unit} makes for {unit.goal}, but halts {close-range} inches from any known enemy.
      </say>
      <say when="not unit.goal, unit.activated">
        {unit} advances on the nearest enemy, or failing that on the enemy's table edge.
      </say>
      <say when="not unit.goal, not unit.activated">
        {unit} advances, but halts {close-range} inches from any known enemy.
      </say>
      <subtract name="unit.to-go" by="unit.best-pace"/>
      <subtract name="unit.gap" by="unit.best-pace"/>
      <set name="unit.looked" to="no" when="unit.gap ..close-range"/>
    </give>
  </routine>

  <routine name="staff">
    <give verb="report" when="unit.arm c-ops, attacking, action 1, hours-left ..2, days-left 1+">
      <with arg="act" value="move"/>
      <say>{unit} follows its division by road, coming no nearer than {close-range} inches to the enemy.</say>
    </give>
    <do routine="rally"/>
    <if when="not unit.arm c-ops, attacking or not unit.lurking, action 1 or attacking">
      <give verb="report">
        <with arg="act" value="move"/>
        <say when="unit.activated">{unit} keeps 3 inches behind the nearest battalion of its battlegroup.</say>
        <say when="not unit.activated">
          {unit} follows its battlegroup, as far as it may without approaching the enemy.
        </say>
      </give>
    </if>
    <do routine="hold"/>
  </routine>

  <!-- The decisions. -->

  <decision step="dawn orders">
    <each verb="deploy" where="unit.lost ..1 or days-left 0">
      <give verb="deploy" when="unit.marker">
        <with arg="scripted" value="yes"/>
      </give>
      <give verb="deploy" when="not unit.placed">
        <set name="unit.posted" to="no"/>
        <set name="unit.to-go" to="0.0"/>
        <say when="unit.start">{unit} comes on at {unit.start}.</say>
        <say when="not unit.start">
          {unit} is called from reserve, to its FUP if that has a supply line, or else to its own edge.
        </say>
      </give>
      <say when="unit.placed, unit.start">{unit} starts hidden at {unit.start}.</say>
    </each>
  </decision>

  <decision step="dawn">
    <once>
      <do routine="lay-markers"/>
    </once>
    <pick verb="activate" where="bought 1+">
      Dawn is the cheap time to buy.
      <most of="bought"/>
      <least of="cost"/>
    </pick>
    <pick verb="plan" times="1">The enemy will still be there at first light.</pick>
  </decision>

  <decision step="orders">
    <select name="waiting" of="unit" where="unit.stuck, unit.steady 1+, not unit.activated" ties="first">
      <most of="unit.steady"/>
    </select>
    <pick verb="activate" when="waiting" where="activates(waiting)">
      {waiting} cannot go on without it.
      <most of="bought"/>
      <least of="cost"/>
    </pick>
    <pick verb="strike" times="1">
      <most when="to.arm armour" of="to.steady"/>
      <most of="to.steady"/>
    </pick>
    <each of="unit" first="1" when="free-rounds 1+, hours-left 2+"
          where="unit.foe.steady 2+, unit.steady 1+, unit.gap 2+, unit.foe.formation defensive or unit.foe.shelter hard">
      <most of="unit.foe.steady"/>
      <ask name="observer">Can an unsuppressed stand of the {side} see where {unit.foe} stands?</ask>
      <pick verb="shell" when="observer" where="aimed-at(unit.foe)">
        The guns go for what is likely to stay put.
        <with arg="observed" value="yes"/>
        <say>The {side} call for fire on {to}. Mark where its foremost stand is now.</say>
      </pick>
    </each>
  </decision>

  <decision step="initiative">
    <give verb="seize" when="attacking or hour 1+"/>
    <give verb="pass">Time is on the defender's side.</give>
  </decision>

  <decision step="actions opportunity">
    <once per="phase">
      <each of="unit" where="unit.shelter">
        <set name="unit.shelter" to="none"/>
      </each>
    </once>
  </decision>

  <decision step="opportunity">
    <once>
      <do routine="scout-markers"/>
    </once>
  </decision>

  <decision step="actions">
    <once per="phase">
      <do routine="scout-markers" when="not scouted"/>
      <set name="scouted" to="no"/>
      <each of="unit" where="unit.looked or unit.posted or unit.stuck">
        <if when="unit.gap > far-off">
          <set name="unit.gap" to="far-off"/>
        </if>
        <else>
          <set name="unit.looked" to="no"/>
        </else>
        <set name="unit.stuck" to="no"/>
        <set name="unit.posted" to="no" when="unit.gap ..6">It may have been driven off.</set>
      </each>
    </once>
  </decision>

  <decision step="actions opportunity">
    <each of="unit" as="who" where="who.lurking, who.marker.blind bare">
      <do routine="show"/>
    </each>
  </decision>

  <decision step="actions">
    <each verb="report" again="yes">
      <least of="unit.to-go"/>
      <do routine="staff" when="not unit.fights"/>
      <do routine="choose-goal"/>
      <if when="unit.lurking">
        <do routine="hold" when="unit.goal unit.marker or not unit.goal, unit.goal or not attacking">
          Moving would give its ambush away.
        </do>
        <set name="who" to="unit"/>
        <do routine="show"/>
      </if>
      <do routine="rally" when="unit.suppressed unit.steady+"/>
      <do routine="take-bearings"/>
      <set name="near" words="no sight reach" to="no" quiet="yes"/>
      <set name="near" to="sight" when="unit.gap ..close-range" quiet="yes"/>
      <set name="near" to="reach" when="unit.gap ..unit.pace" quiet="yes"/>
      <set name="unit.engaged" to="not near no" quiet="yes"/>
      <do routine="engage" when="unit.gap ..close-range"/>
      <do routine="rally"/>
      <give verb="report" when="unit.riding, unit.gap ..3">
        <with arg="act" value="dismount"/>
      </give>
      <do routine="form-line" when="unit.posted or not unit.goal, unit.posted or not attacking"/>
      <if when="not unit.activated, unit.gap ..close-range">
        <set name="unit.stuck" to="yes"/>
        <do routine="form-line" when="unit.gap ..deploy-range"/>
        <do routine="hold"/>
      </if>
      <do routine="go"/>
      <do routine="hold"/>
    </each>
  </decision>

  <decision step="opportunity">
    <once>
      <set name="any-seen" to="no"/>
      <select name="watcher" verb="fire" ties="first"
              where="not unit.lurking, not unit.formation march, unit.any-shot 1+"/>
      <ask name="any-seen" when="watcher">
        Did any enemy that moved this turn end within 6 inches of a battalion of the {side}?
      </ask>
    </once>
    <each verb="fire" when="any-seen"
          where="not unit.lurking, not unit.formation march, unit.gap ..close-range, unit.any-shot 1+">
      <ask name="mover-gap" type="inches" min="0" max="999">
        How many inches is {unit} from the nearest enemy that moved this turn?
      </ask>
      <set name="gap" to="mover-gap"/>
      <if when="gap ..unit.any-shot">
        <ask name="mover" of="unit" among="moved-enemy">Which enemy that moved is nearest to {unit}?</ask>
        <set name="foe" to="mover"/>
        <do routine="shoot" when="unit.fair-shot(foe) 1+, gap ..unit.fair-shot(foe)"/>
      </if>
    </each>
  </decision>

  <decision step="advance">
    <give verb="advance" when="not step.unit.posted, attacking or step.unit.goal"/>
  </decision>

  <decision step="night">
    <each verb="reserve">
      <give verb="reserve" when="unit.lost 2+, days-left 2+">It needs a day to be made good.</give>
      <give verb="form" when="unit.posted, not unit.formation defensive">
        <with arg="formation" value="defensive"/>
        <say>{unit} forms a line, facing the nearest enemy.</say>
      </give>
    </each>
  </decision>
</doctrine>
