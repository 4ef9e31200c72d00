<?xml version="1.0" encoding="UTF-8"?>
<!-- What `rules TOPIC` prints. S rules are stated in Kurt Keckley's articles on the solitaire system
     of Fields of Despair; P rules are reported of that game elsewhere; SH rules are Salient's own. -->
<rules id="rules" system="despair" title="The rules of despair">
  <rule id="S1" topics="sequence phase recon movement combat breakout" source="stated">In your phase
    you scout from the air, then move, then fight, then break out.</rule>
  <rule id="S2" topics="attack commit orders withdraw artillery" source="stated">You place every gun
    and name every attack before the pool answers any of them. Until `done`, `withdraw` takes an
    order back.</rule>
  <rule id="S3" topics="attack order combat" source="stated">The hex with the most CV and artillery
    together is fought first, to the end, and the weakest last.</rule>
  <rule id="S4" topics="combat sequence shelling fire" source="stated">A combat has five steps: the
    pool's guns answer, its CV is found, it may reinforce, both artilleries fire, and the infantry
    fight. Shelling has just the first and the fourth, and turns up no blocks.</rule>
  <rule id="S5" topics="artillery response guns" source="stated">Wherever you attack or shell, a
    modified d6 says whether the pool's guns answer, and a second how many. Those guns are spent for
    the round.</rule>
  <rule id="S6" topics="pool track total revealed hidden cv" source="stated">The pool has a Total CV
    and a Revealed CV, which is what stands face up. The rest is hidden.</rule>
  <rule id="S7" topics="hidden cv pool" source="stated">When you attack, 3d6 on the column for the
    pool's hidden CV says how much of it is in the hex.</rule>
  <rule id="S8" topics="hidden cv recon ceiling blocks" source="stated">Each hex of the pool's counts
    as three blocks. If recon has seen one or two, a ceiling limits the rest, and what was seen is
    added.</rule>
  <rule id="S9" topics="hidden cv caps column" source="stated">An attack of under 6 CV is read on
    column 13-16 at the highest, and one of under 15 CV on column 25-28.</rule>
  <rule id="S10" topics="reinforcement logistics" source="stated">Once its blocks are up, a pool with
    a logistic point rolls a d6 against the odds, rounded down. Success spends the point and brings
    5 CV.</rule>
  <rule id="S11" topics="hits losses track shelling" source="stated">A hit on a face-up block comes
    off Total and Revealed. A shell that falls on hidden blocks comes off Total alone.</rule>
  <rule id="S12" topics="breakout tanks counter" source="stated">After clearing a hex you may spend a
    tank counter, and move on from it with CV up to your tank technology.</rule>
  <rule id="S13" topics="pool empty" source="stated">Every hex of the pool's has someone in it.</rule>
  <rule id="S14" topics="breakout attack" source="stated">Where a breakout meets the pool it may
    attack, or halt.</rule>
  <rule id="S15" topics="air fog offensives posture" source="stated">The pool meets your scouts from
    its own air points. Its blocks are hidden again after your phase. Its offensives come from a
    table that leans towards history without repeating it.</rule>

  <rule id="P1" topics="turn sequence round" source="reported">The war has nine turns: 4 to 6 are
    1915-16, and 7 to 9 are 1917-18. Each has production, two rounds in which each side acts,
    reorganization and scoring.</rule>
  <rule id="P2" topics="move movement blocks stacking cavalry infantry mass" source="reported">A hex
    holds three of your blocks, each of at most 20 CV. They split and merge at will, so
    you move CV. Infantry goes 2 hexes and cavalry 3. Enemies may share a hex unseen.</rule>
  <rule id="P3" topics="hits dice combat fortress gas artillery" source="reported">Each CV and each
    point of artillery rolls a die, and hits on 5 or 6. Against a fortress only 6 hits, and the
    fortress adds its dice to the defending guns. Elsewhere, artillery with gas hits on 4
    too.</rule>
  <rule id="P4" topics="trenches defence combat" source="reported">Entrenched infantry fires before
    the attackers do, and adds up to five dice against a dense attack.</rule>
  <rule id="P5" topics="air dogfight recon" source="reported">In a dogfight each air point rolls a
    die: a 5 turns an enemy point back, and a 6 also damages it. Each scout that gets through sees
    one block.</rule>
  <rule id="P6" topics="production buy economy technology gas masks aircraft tanks wear"
        source="reported">Economic points buy artillery, air, logistic points, gas, masks, aircraft
    and tanks. Each new turn wears away one artillery and one air.</rule>

  <rule id="SH1" topics="hidden cv column table" source="house">The columns run 1-4, 5-8 and on to
    41+. A result is never below 1 nor above what is hidden. Nothing is rolled if recon saw all
    three blocks.</rule>
  <rule id="SH2" topics="attack order part ties" source="house">You may attack with part of a hex's
    CV; the rest neither fires nor suffers. The caps look at CV alone. Of equal attacks, the one
    with more CV goes first, and then the first by name.</rule>
  <rule id="SH3" topics="artillery response" source="house">The pool's guns answer more often, and
    harder, against a strong attack or in a victory hex. A natural 1 is always no, and a natural 6
    always yes.</rule>
  <rule id="SH4" topics="reinforcement" source="house">The worse its odds, the likelier the pool is
    to reinforce. The CV comes out of what is hidden.</rule>
  <rule id="SH5" topics="rearguard shelling victory pool" source="house">With nothing hidden and
    nothing seen, an attack meets a rearguard of 1 CV. Shelling hits what recon has seen, then what
    is hidden, and clears no hex for either side. A pool with no CV when the fog returns has
    lost.</rule>
  <rule id="SH6" topics="recon air blocks" source="house">Each block that your scouts see is rolled
    on its own table. They fly over contested hexes, and over the pool's next to your ground.</rule>
  <rule id="SH7" topics="map rough fortress worth terrain" source="house">A hex is about 40 km. Most
    are worth 1, and victory hexes 3. Rough ground gives the defending infantry 3 more dice. A
    fortress serves the side that scores for its hex, and is ruined when that changes.</rule>
  <rule id="SH8" topics="contested control move surrender clear front" source="house">A hex is one
    side's or contested, and fighting happens only where it is contested. A move stops on meeting
    the pool, and leaves a contested hex only by way of a friendly one; if nobody stays, the pool
    has it. Destroy the defenders, or end the combat four to one (twelve to one against a
    fortress), and the hex is yours. In a hex just entered by a breakout, the attacker fires first,
    and hits on 4 too.</rule>
  <rule id="SH9" topics="supply cut-off" source="house">Supply runs from a home edge through friendly
    and contested hexes. Without it blocks cannot attack, and lose half their CV, rounded up, as the
    turn ends; the pool gives up each such hex, and 2 CV with it.</rule>
  <rule id="SH10" topics="fog round artillery air" source="house">The fog returns after each side's
    phase, and you act first. Guns and air come back only after the pool's phase, so what you spend
    in attack is missing in defence.</rule>
  <rule id="SH11" topics="posture offensive pool" source="house">The pool rolls to hold, to make two
    local attacks, or to make three large ones; in its last phase it adds 4 if taking hexes worth
    9 or less would turn defeat into victory.
    It scouts, met by the air that you kept back, and
    chooses by worth and by what it has seen. It attacks in contested hexes, or enters your occupied
    hexes from its own; and it breaks out into a neighbouring hex.</rule>
  <rule id="SH12" topics="defend defence logistics losses" source="house">Against each attack you may
    place artillery, and spend a logistic point to bring up to 5 CV from next door, so long as 1
    stays there. Hits go to your largest block, unless you give an order with `losses`.</rule>
  <rule id="SH13" topics="production deploy rail events manpower reorganization" source="house">Each
    turn opens with its events, and brings manpower, economic points, and a fresh allowance of
    logistic points and tank counters. Manpower goes to any hex in supply. As a turn ends, some
    infantry may go any distance by rail.</rule>
  <rule id="SH14" topics="score victory win paris rhine" source="house">Each turn you score the worth
    of the hexes gained since set-up, less that of the hexes lost. A contested hex counts for whoever
    last held it alone. Reach the scenario's target by the end and you win. Taking Paris, or in
    supply a Rhine hex from Mainz north, ends the war at once. Casualties score nothing.</rule>
  <rule id="SH15" topics="scenarios" source="house">The scenarios are final-push, stalemate, campaign
    and the lesson, cambrai. In each, either army may have the blocks.</rule>
  <rule id="SH16" topics="cv scale divisions" source="house">A CV is roughly a division.</rule>
  <rule id="SH17" topics="tricks doctrines" source="house">Five doctrines try to game the tables:
    pinprick, fourteen, one-stack, turtle and screen. Each does worse than ordinary play.</rule>
  <rule id="SH18" topics="referee boxed table" source="house">In referee mode the map is on your
    table. The program keeps the pool's track and stocks, answers what you declare, and says which
    blocks to place and where the pool attacks. A hex that the scenario's map names has the worth,
    fortress and rough ground given there, unless you say otherwise.</rule>
  <rule id="SH19" topics="walk thin empty garrison" source="house">In its phase the pool first takes
    each empty hex of yours that touches one that it alone holds, or a foothold (SH21).
    It always sees a contested hex
    held by 2 CV or less, and unless it is holding attacks each with 6 CV.</rule>
  <rule id="SH20" topics="technology gas masks aircraft air dogfight blocks stacking"
        source="house">Gas counts only while it is ahead of the enemy's masks. The side with the
    better aircraft turns points back on a 4 too, and a damaged point must be bought again. A block
    is all infantry or all cavalry, and the pool's scouts see full blocks of infantry first.</rule>
  <rule id="SH21" topics="foothold picket pin sally" source="house">Entering a hex of the pool's gives
    you only a foothold, which does not pin it. Until you clear the hex, the pool walks and attacks
    out of it as if it held it alone. It is pinned only in a contested hex that you score for, or
    one that it scored for on the front at set-up.</rule>
</rules>
