<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate-tigris" system="dba" source="house"
          title="Who is winning in tigris" games="2500" seed="1">
  <!-- The gauges:
    wear                   the attacker's losses, as a share of those that break his divisions
    defender-wear          the defender's
    breaking               the cube of that share, in the division whose breaking would lose the battle
    defender-breaking      the defender's
    heavy-weapons          the attacker's tanks, guns and gunboats, for each loss that the enemy can bear
    defender-heavy-weapons the defender's
    heavy-ready            the same, by how soon each could have an enemy in range
    defender-heavy-ready   the defender's
    light-ready            the same, of the attacker's other troops
    defender-light-ready   the defender's
    shelter                the cover of the attacker's stands, for each loss that he can bear
    defender-shelter       the defender's
    odds                   the attacker's share of the stands that are left
    held                   his lead in objectives, as a share of them all
    claimed                the same, if the turn ended now
    winning                whether that is a lead, a tie or neither
    defender-to-move       whether it is the defender's half of the turn
    all-share              the mean of `wide-share` over all the objectives
    close-share            the attacker's share of the troops close to the objective
    wide-share             his share of those that could reach it in time
    time-to-spare          the share of the time left that he does not need to reach it
    cleared                how few defenders are close to it -->
  <fitted table="tigris" digest="7f11e78df54a4305"/>
  <fitted table="outcomes" digest="ee3726905d140964"/>
  <fitted table="units" digest="926ca10e7d7d3111"/>
  <fitted table="figures" digest="fab420edd19f8edf"/>
  <fitted option="hmg-kills" value="broken"/>
  <fitted option="bombardment" value="no"/>

  <model mode="play" left="0 1 3 6 10 16 24"
         base="-8204 -2134 2319 3502 2964 -1413 -4027"
         tide="-9 -28 48 30 -57 -49 37 -6 54 -31 -73 0 3 92 35 73
               33 -49 -53 -86 -82 -18 43 82">
    <weight gauge="wear" is="-736 -736 -736 -736 -4931 -23237 -18850"/>
    <weight gauge="defender-wear" is="38748 32209 33160 30729 19443 19302 15169"/>
    <weight gauge="breaking" is="-65088 -44453 -41568 -53765 -59613 -53219 -35887"/>
    <weight gauge="defender-breaking" is="72560 32962 23061 11053 7681 14463 12259"/>
    <weight gauge="heavy-weapons" is="11030 4441 447 1965 1404 447 743"/>
    <weight gauge="defender-heavy-weapons" is="-193 -1099 -1496 -193 -193 -316 -1912"/>
    <weight gauge="heavy-ready" is="409 409 409 409 409 409 859"/>
    <weight gauge="defender-heavy-ready" is="-2694 -1294 -1604 -1340 -1239 -2451 -211"/>
    <weight gauge="light-ready" is="527 82 67 67 67 67 67"/>
    <weight gauge="defender-light-ready" is="-1921 -1613 -2445 -3140 -3423 -2039 -812"/>
    <weight gauge="shelter" is="167 167 167 167 932 1147 739"/>
    <weight gauge="defender-shelter" is="-36 -207 -689 -471 -36 -36 -36"/>
    <weight gauge="odds" is="2000 2000 2000 2000 2000 23652 24599"/>
    <weight gauge="held" is="13217 10865 2675 776 776 776 776"/>
    <weight gauge="claimed" is="693 1899 693 693 693 693 697"/>
    <weight gauge="winning" is="2000 2000 2000 2000 5735 4597 3291"/>
    <weight gauge="defender-to-move" is="-6324 -4745 -2195 -2989 -2065 -446 385"/>
    <weight gauge="all-share" is="2000 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="close-share" is="2000 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="wide-share" is="2000 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="time-to-spare" is="4536 3529 1868 2489 27371 49301 44697"/>
    <weight gauge="cleared" is="2485 2856 2000 2000 2000 2000 2000"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24"
         base="-10060 -6255 -4017 -3475 -2184 -5259 -4977">
    <weight gauge="wear" is="-736 -736 -736 -736 -3203 -15126 -26545"/>
    <weight gauge="defender-wear" is="660 46747 57740 55492 11535 23716 13263"/>
    <weight gauge="breaking" is="-58666 -59388 -42561 -53350 -53961 -61386 -62549"/>
    <weight gauge="defender-breaking" is="82336 33782 21080 3915 19249 27338 44878"/>
    <weight gauge="heavy-weapons" is="17272 8165 447 4027 1869 447 447"/>
    <weight gauge="defender-heavy-weapons" is="-1397 -812 -193 -193 -193 -193 -1797"/>
    <weight gauge="odds" is="2000 2000 2000 2000 42933 101856 107913"/>
    <weight gauge="held" is="17822 20297 2251 776 776 776 776"/>
    <weight gauge="defender-to-move" is="-1007 -756 -3377 -2284 -2607 -721 -593"/>
  </model>
</estimate>
