<?xml version="1.0" encoding="UTF-8"?>
<!-- What `rules TOPIC` prints. Each rule has an id, the words that find it, and a source: "stated"
     follows the published description, and "house" is Salient's own. -->
<rules id="rules" system="battles" title="Rules of Battles">
  <rule id="G1" topics="stands companies infantry smg armour transport" source="stated">
    Each stand is a company. Infantry are ordinary or SMG, and go on foot, in trucks or in
    halftracks. Armour has a gun and a plate, each light, medium, heavy or super-heavy, and is slow,
    medium, fast or wheeled.
  </rule>
  <rule id="G2" topics="supports hq heavy-weapons anti-tank field-gun" source="stated">
    There are four supports. An HQ helps its battlegroup to act and to rally. Heavy weapons have no
    shot of their own, but if their owner chooses they improve that of their battalion's infantry.
    Anti-tank guns shoot only at armour, and count against it in melee. A field gun shoots as a light gun.
  </rule>
  <rule id="G3" topics="battalions battlegroups divisions add remove" source="stated">
    Stands make up battalions, battalions make up battlegroups, and those make up divisions. A
    division may also keep battalions outside any battlegroup.
  </rule>
  <rule id="G4" topics="c-ops overrun command" source="stated">
    C Ops, a division's command post, keeps to roads that the enemy does not threaten. Battalions
    near it test morale and replace losses more easily. Fire cannot touch it, but an enemy that
    moves onto it overruns it.
  </rule>
  <rule id="G5" topics="fup assembly reserves" source="stated">
    Reserves may enter at their division's FUP while it has a supply line. It never moves by day. At
    night it goes to C Ops.
  </rule>
  <rule id="G6" topics="artillery rounds templates ammunition" source="stated">
    A side's artillery is off the table. It has a quality, a number of templates, a daily delivery
    of rounds, and a ceiling on its stock.
  </rule>
  <rule id="G7" topics="morale grades raw veteran" source="stated">
    Troops are Raw, Inexperienced, Average, Experienced or Veteran. A battalion has its division's
    grade unless it is given its own.
  </rule>
  <rule id="G8" topics="hidden secrets spot reveal" source="stated">
    Every unit begins hidden, and stays so until it moves, fires or is seen.
  </rule>
  <rule id="G9" topics="day turns night season" source="stated">
    A battle lasts one or more days. Each has a dawn, 8 to 10 turns of daylight, and a night.
  </rule>
  <rule id="G10" topics="dawn" source="stated">
    At dawn each side plans its artillery, activates, and deploys reserves. Then the initiative is
    settled.
  </rule>
  <rule id="G11" topics="initiative seize pass" source="stated">
    The attacker may seize the first move for the rest of the day. If he passes, the defender may.
    If both pass, a turn is lost and the attacker is asked again.
  </rule>
  <rule id="G12" topics="activation activate points approach" source="stated">
    A battalion must be activated to move nearer a known enemy that is close. Activation is bought
    with the day's points. A purchase is either one battalion or one to three battlegroups, and
    costs more once dawn is past.
  </rule>
  <rule id="G13" topics="night reserve attach re-form" source="stated">
    At night the FUP moves, suppression clears and replacements are rolled. Then any battalion may
    re-form or go into reserve, battalions in reserve may trade armour and supports within their
    battlegroup, and shells are delivered.
  </rule>
  <rule id="G14" topics="replacements supply isolated" source="stated">
    Each night a d10 is rolled for every lost stand, which returns on a number set by supply. C Ops
    raises the number, and being in reserve raises it more. An isolated battalion does not roll.
  </rule>
  <rule id="G15" topics="reserves deploy entry" source="stated">
    Reserves come on at their own table edge or by the FUP: free at dawn, and for one action by day.
    Near the enemy each stand risks suppression or death as it enters.
  </rule>
  <rule id="G16" topics="sequence turn steps" source="stated">
    A player turn runs: reserves, activation, templates, artillery, action rolls, actions, the
    enemy's opportunity fire, melee, morale.
  </rule>
  <rule id="G17" topics="barrage plan register shell observer withdraw" source="stated">
    A template is a circle 1 inch across, and several may share a spot. Planned fire has its place
    and turn fixed at dawn. Registered fire has its place fixed at dawn, and needs an observer and a
    delay. Fire on call may go anywhere that is observed, after a longer delay.
  </rule>
  <rule id="G18" topics="barrage shellfire beneath template" source="stated">
    Shells land where they are aimed. Every stand that a template touches, friend or foe, rolls to
    be suppressed, and so does one that moves into it. A stand under a template cannot fire or be
    fired on.
  </rule>
  <rule id="G19" topics="air strike aircraft" source="stated">
    The side with air superiority has some missions each day. One attacks a single stand as
    shellfire does.
  </rule>
  <rule id="G20" topics="actions action-roll second" source="stated">
    Each of the moving side's battalions, and C Ops, rolls for none, one or two actions, less any
    owed for entering or for opportunity fire. All first actions are taken before any second.
  </rule>
  <rule id="G21" topics="actions stands hold" source="stated">
    An action is a move, a re-forming, direct fire, indirect fire, a rally or limbering. Moving and
    re-forming take the whole battalion; otherwise its stands may each do something different.
  </rule>
  <rule id="G22" topics="formations form march assault defensive detach join front" source="stated">
    March is a column, and alone gains from roads. Assault is two ranks. Defensive is a line, which
    fires most and moves least. Only the front rank fires. Re-forming keeps the middle of the front
    where it is, and may turn it. Armour and anti-tank stands with infantry may move off alone, and
    still belong to the battalion.
  </rule>
  <rule id="G23" topics="movement move going roads dismount" source="stated">
    A move's length depends on transport, formation and going. Riders may dismount freely, and then
    walk until dawn.
  </rule>
  <rule id="G24" topics="limber unlimber guns" source="stated">
    Guns and heavy weapons unlimber when they fight, and slow their battalion until an action
    limbers them.
  </rule>
  <rule id="G25" topics="fire direct sight arc hit damage" source="stated">
    Each stand fires on its own, at a stand that it can see, and not into a melee. A d10 at or under
    the hit number hits. A second, at or under the damage number, kills; otherwise the target is
    suppressed.
  </rule>
  <rule id="G26" topics="mortar indirect" source="stated">
    Infantry may fire on what they cannot see, to less effect.
  </rule>
  <rule id="G27" topics="melee attack close-combat advance retreat" source="stated">
    Battalions that touch must fight. Each side adds its modifiers to a d10, and the lower loses.
    Each losing stand makes a rally roll, the loser falls back, and the winner may advance.
  </rule>
  <rule id="G28" topics="suppressed suppression" source="stated">
    A suppressed stand slows its battalion, cannot fire, and does not count in melee. Further
    suppression by fire does nothing.
  </rule>
  <rule id="G29" topics="rally" source="stated">
    A suppressed stand that spends an action recovers on a d10 at or under its rally number. After a
    lost melee, a stand that fails the roll is suppressed, or dies if it already was.
  </rule>
  <rule id="G30" topics="morale test broken" source="stated">
    As each player turn ends, a battalion of either side tests if it had a stand killed or
    suppressed in that turn and won no melee. If it fails it goes back 3 inches, and is deactivated
    for the day.
  </rule>
  <rule id="GH1" topics="dice morale-number d10" source="house">
    Morale numbers run from 6 for Raw to 10 for Veteran. A d10 succeeds at or under its number, and
    a 10 always fails. A stand is 1 inch square.
  </rule>
  <rule id="GH2" topics="activation cost close" source="house">
    A battalion costs 1 at dawn and 2 by day; a battlegroup, 2 and 3. A side makes one purchase at
    dawn and one in each of its turns. Troops due later that day may be bought. Close means 12
    inches. Activation and unspent points lapse at night. The enemy learns what was spent, but not
    which hidden battalions it bought.
  </rule>
  <rule id="GH3" topics="actions opportunity hq" source="house">
    A d10 at or under the morale number gives one action, and at 4 under, two. An unsuppressed HQ of
    the battlegroup within 6 adds 1. C Ops rolls against 8. Once in an enemy turn each stand may
    fire at something that moved, even as it charges home; its battalion then owes one action.
  </rule>
  <rule id="GH4" topics="movement going half front" source="house">
    Towns, woods and marsh are bad going, and water is crossed only by a bridge. A battalion moves
    at its slowest stand's pace, halved if any is suppressed or unlimbered. The front is one stand
    in March, half the stands rounded up in Assault, and all in Defensive. Companies stand in front
    of supports.
  </rule>
  <rule id="GH5" topics="sight weather cover wood town hill" source="house">
    Sight is 12 inches: 6 in rain or snow and in a day's first and last turns, and 3 in fog. A stand
    in a wood is seen from 2, and in a town from 1; but one that fires from the edge shows itself to
    those outside, until the end of the enemy's next turn. Nothing is seen across a wood, town or
    hill. The front arc is 45 degrees each side.
  </rule>
  <rule id="GH6" topics="hit modifiers cover indirect" source="house">
    To hit: -2 if the target is not activated; -1 in soft cover or -2 in hard, unless both share the
    wood or town; +1 in March; -2 outside the arc; +1 for infantry with heavy weapons. Infantry hit
    armour only within 1. Indirect fire reaches 6, needs a friend to see the target, and suppresses
    on 2.
  </rule>
  <rule id="GH7" topics="damage armour targets" source="house">
    Against armour, infantry take 2 from the damage number and a light gun 1; a heavy gun adds 1 and
    a super-heavy 2. A battalion's stands all choose their targets before any rolls, and spread
    their fire.
  </rule>
  <rule id="GH8" topics="melee modifiers retreat blocked" source="house">
    Either side adds its lead in morale, 1 for each extra unsuppressed stand up to 3, -2 in March
    and -3 with every stand suppressed. The attacker takes -1 against soft cover and -3 against
    hard, or -2 if fewer than two stands hold it. With no armour, mostly SMG adds 2. With armour:
    anti-tank facing it adds 2, the better gun adds its lead, and the only side with any adds 3 in
    the open or -1 in cover. Ties are rolled again. The loser goes back 3, or farther to clear
    friends, and dies if it cannot go even 1.
  </rule>
  <rule id="GH9" topics="rally number" source="house">
    The rally number is the morale number, +1 in soft cover, +2 in hard, +1 within 3 of the HQ, and
    -1 for each other stand of the battalion that is suppressed or was lost today.
  </rule>
  <rule id="GH10" topics="morale chance casualties" source="house">
    A suppressed stand is 1 casualty point and one lost today is 2. With C points and N stands at
    dawn, the chance is 150 - 400C/3N, held between 0 and 100. Then add 10 in soft cover, 20 in hard
    and 10 within 6 of C Ops, and take 10 in rain or snow. A d100 at or under it passes.
  </rule>
  <rule id="GH11" topics="replacement isolated supply-line" source="house">
    The number is 1 for Poor supply up to 5 for Superb, +3 in reserve or else +1 within 6 of C Ops.
    A unit is isolated unless a path from within 2 of it reaches its own edge, or a supply area that
    its side holds, keeping over 2 from the enemy. A battalion that was wiped out rolls with no
    addition, and whatever returns is in reserve.
  </rule>
  <rule id="GH12" topics="artillery delay observer registered fog" source="house">
    A template fires one round a turn, and lies until its owner's artillery step comes again. It
    suppresses on 4, 5 or 6 by quality, and aircraft on 6; -2 against armour and -1 in hard cover. A
    side may register three spots. Fire on them takes 1 turn to come, and elsewhere 2. An observer
    is any unsuppressed stand that can see the spot. Nothing flies in fog.
  </rule>
  <rule id="GH13" topics="entry fup overrun season" source="house">
    Reserves enter within 3 of the FUP or the edge. With an enemy within 6, each stand is suppressed
    on 7 to 9 and lost on 10. Entering by day reveals them. An overrun C Ops or FUP returns at dawn.
    Winter has 8 turns, spring and autumn 9, and summer 10.
  </rule>
  <rule id="GH14" topics="arnhem scenario" source="house">
    Arnhem lasts three days. The Allies must end it with a battalion at the bridge that is not
    isolated. `status` gives each scenario's conditions.
  </rule>
  <rule id="GH15" topics="victory objectives score wiped-out" source="house">
    An objective belongs to the last side seen alone in it, or within 3 of it if it is a point. A
    side with no fighting stand left loses at once.
  </rule>
  <rule id="GH16" topics="blocked room passing continue" source="house">
    A move turns to face the way it goes, unless it is made `back` or has no room to turn. It may
    pass through friends but not end on them, stops short of the enemy unless it is an attack, and
    halts where it sights something hidden. A move toward a place beyond water makes for a crossing.
  </rule>
</rules>
