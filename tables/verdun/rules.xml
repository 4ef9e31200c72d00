<?xml version="1.0" encoding="UTF-8"?>
<!-- What `rules TOPIC` prints. A V rule is stated in Jerrold Thomas's variants; a VH rule is Salient's
     own, though some rest on reports of the original game. The figures are the built-in ones. -->
<rules id="rules" system="verdun" title="Verdun 1916">
  <rule id="V1" topics="decimation decimated" source="stated">A "de" from the guns can decimate a
    battalion. It then fights at half strength, but keeps its good order.</rule>
  <rule id="V2" topics="decimation demoralized" source="stated">The owner picks between decimation and
    demoralization, and may pick decimation only while he has a place free.</rule>
  <rule id="V3" topics="decimation limit dates" source="stated">Places for decimated units: through 27
    February, 1 German and 2 French; through 10 March, 2 and 4; after that, 2 each.</rule>
  <rule id="V4" topics="decimation" source="stated">Nothing is decimated a second time. A decimated
    unit can still be demoralized.</rule>
  <rule id="V5" topics="decimation recovery rest" source="stated">Rest restores a decimated unit. It
    fills its place until it is back on the map at full strength.</rule>
  <rule id="V6" topics="retreat no-retreat french handicaps move" source="stated">Through 25 February,
    roll for each French unit that wants to move toward Verdun. On an even die it moves and is then
    demoralized. On an odd one its only move that turn is one made to assault.</rule>
  <rule id="V7" topics="counterattacks french handicaps" source="stated">The French owe six assaults
    before 26 February. For each one short, the German then eliminates a battalion of his
    choice.</rule>
  <rule id="V8" topics="counterattacks retreat french" source="stated">A unit that moves to
    counterattack needs no retreat roll, whichever way it goes.</rule>
  <rule id="V9" topics="colonials marks first-fight french handicaps" source="stated">The six colonial
    battalions that start in Verdun are marked T. Through 25 February, one that is assaulted rolls
    once: 1-2 demoralizes it, or eliminates it if it was demoralized before. It then loses the
    mark.</rule>
  <rule id="V10" topics="scatter stray artillery french handicaps" source="stated">A demoralized
    French battery's fire misses by a hex on 1-2. A second die says where: 1 is north-east, and so on
    clockwise to 6, north.</rule>
  <rule id="V11" topics="first-day zwehl german handicaps" source="stated">No more than 10 German
    battalions assault on turn 1. "zwehl" rolls once: 1-3 raises that to 25.</rule>
  <rule id="V12" topics="prolonged-battle gain reserves german handicaps" source="stated">If the German
    front gets 2 or more hexes nearer Verdun in a turn, he may neither release XV Corps nor roll for
    replacements in it. The front is whichever unit is nearest at the time.</rule>
  <rule id="V13" topics="flamethrowers fading-flame german handicaps" source="stated">From 26 February
    a committed flamethrower tosses a coin, and does nothing on heads.</rule>
  <rule id="V14" topics="reserve-corps marks first-fight german handicaps" source="stated">The first two
    replacement divisions are V Reserve Corps, with five battalions each marked A. Each rolls like a
    colonial in its first assault, as attacker or defender, whatever the date.</rule>
  <rule id="VH1" topics="options variants dates" source="house">Each variant has its own --option, and
    is on unless turned off. A date named as a limit is included.</rule>
  <rule id="VH2" topics="decimation" source="house">Guns are never decimated, and "de" is plain "d" to
    a decimated battalion. An eliminated unit frees its place. A falling limit restores
    nobody.</rule>
  <rule id="VH3" topics="retreat no-retreat counterattacks" source="house">A retreat is a voluntary
    move, by infantry or guns, that ends nearer Verdun than it began. Each unit rolls once a turn.
    Falling back from an assault needs no roll. A counterattacker must assault if it is able, and
    cannot be left out of an assault on its only target.</rule>
  <rule id="VH4" topics="counterattacks" source="house">Each French assault on a hex counts as one,
    however small. The forfeit comes from battalions on the map.</rule>
  <rule id="VH5" topics="marks first-fight colonials reserve-corps" source="house">Marked battalions
    roll once the assault is declared, before the odds are worked out. An attacker that breaks takes
    no further part. Shellfire tests nobody.</rule>
  <rule id="VH6" topics="scatter stray" source="house">Each demoralized battery rolls for itself. Stray
    fire is worked out on its own, against whoever is there, friend or foe.</rule>
  <rule id="VH7" topics="first-day zwehl" source="house">Von Zwehl's battalions may be of any corps. A
    battalion that assaults twice counts once.</rule>
  <rule id="VH8" topics="prolonged-battle gain reserves" source="house">German reinforcements come at
    the end of his half of the turn, when the gain is known. Once XV Corps is on the map, gains no
    longer affect it.</rule>
  <rule id="VH9" topics="calendar dates turns" source="house">Turns 1 to 9 are 21 to 29 February 1916.
    Turn 10 is 1 March, and each later turn three days, to 19 March on turn 16.</rule>
  <rule id="VH10" topics="terrain map stacking forts" source="house">Woods, heights and marsh cost 2
    points to enter, and all else 1. Woods, heights and villages multiply defence by 1.5; forts and
    Verdun by 2. Clear hexes and Verdun hold 6 units, forts 3, and the rest 4.</rule>
  <rule id="VH11" topics="units guns battalions stacking" source="house">A battalion has strength 4 and
    moves 4. Field guns fire 3 at range 3, and move 3. Heavy guns fire 6 at range 6, and move 2. Guns
    defend with 1 and never assault, and in one turn either move or fire. Stacking applies where a
    move ends.</rule>
  <rule id="VH12" topics="turn sequence weather snow" source="house">From turn 2 a 6 brings snow. The
    German moves, bombards, takes counter-battery fire, assaults, and is reinforced. The French are
    reinforced, move, bombard, take counter-battery fire, and assault.</rule>
  <rule id="VH13" topics="move movement zones control" source="house">Nobody enters an enemy hex.
    Infantry in good order controls the six hexes round it. A unit stops on entering enemy control,
    and steps from one such hex to another only to join a friend.</rule>
  <rule id="VH14" topics="demoralized" source="house">A demoralized unit controls nothing and cannot
    assault. As artillery it fires at half, rounded up, and never in counter-battery.</rule>
  <rule id="VH15" topics="recovery rest rally demoralized" source="house">"rest" takes a demoralized or
    decimated unit off the map from row 1 (German) or Verdun (French); two turns later it comes back
    there, whole. A demoralized unit that has neither moved nor fired, and has no enemy beside it,
    also rallies on 1-2 as its movement step ends.</rule>
  <rule id="VH16" topics="bombardment artillery fire counter-battery shells" source="house">Guns fire at
    a hex within 2 of a friend (3 of one on a height or in a fort), or at guns that have fired this
    turn. Add up the hex's factors, shift 2 left for a fort or Verdun and 1 for snow, and roll for
    each unit. Counter-battery answers only guns that just bombarded. A battery fires once a turn.
    The Germans have shells for 14 on turn 1, dwindling to 6 from turn 8; the French for 6, and 8
    from turn 6.</rule>
  <rule id="VH17" topics="phosgene gas" source="house">Three times in a game, and once in a turn, a
    German field battery may fire phosgene. On 1-2 it drifts a hex: 1 north, and so on clockwise.
    Each unit under it is demoralized on 1-4, in any terrain.</rule>
  <rule id="VH18" topics="assault attack combat rout retreat advance losses flamethrowers surrounded"
        source="house">Each battalion assaults once a turn, and each hex is assaulted once. Odds round
    down. Shift 2 right if half the defenders are demoralized, or every hex round them holds or
    touches an attacker, or one of the two flamethrowers is used; each further condition is -2 on the
    die. Owners pick losses. Defenders fall back toward home, or else sideways, but not into enemy
    control without a friend; those who cannot are eliminated. Attackers may enter an emptied hex. A
    rout also gives them 4 movement points and another assault, on any hex; a second, 2 points.</rule>
  <rule id="VH19" topics="reinforcements reserves replacements german" source="house">From turn 3 the
    German may release XV Corps, on H1 to J2. Each turn a 6 brings a replacement division on row 1,
    until six have come.</rule>
  <rule id="VH20" topics="reinforcements arrivals french" source="house">French reinforcements come
    every turn, in Verdun or on row 12; "roster french" lists them. Those that do not fit
    wait.</rule>
  <rule id="VH21" topics="victory score forts" source="house">The Germans win if they end a full turn in
    Verdun. Otherwise, after the last turn, they score for each fort that they entered last, plus 1
    for each French unit eliminated, less 1 for each of their own. "status" gives the scores
    needed.</rule>
  <rule id="VH22" topics="counterattacks victory" source="house">A game that ends on 25 February takes
    the forfeit for missing counterattacks before it is scored.</rule>
  <rule id="VH23" topics="orders referee" source="house">On a real table the computer gives each
    formation an order in words, within that turn's limits on assaults, shells and flamethrowers.
    Carry it out as well as the rules allow, then report as for any
    other side.</rule>
</rules>
