<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate-trench-assault" system="dba" source="house"
          title="Who is winning in trench-assault" games="6000" seed="1">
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
  <fitted table="trench-assault" digest="477002d368ffac43"/>
  <fitted table="outcomes" digest="ee3726905d140964"/>
  <fitted table="units" digest="926ca10e7d7d3111"/>
  <fitted table="figures" digest="fab420edd19f8edf"/>
  <fitted option="hmg-kills" value="broken"/>
  <fitted option="bombardment" value="yes"/>

  <model mode="play" left="0 1 3 6 10 16 24"
         base="-5579 -7892 -5438 -2991 -3921 -3410 -16"
         tide="-9 22 -55 1 -1 72 -39 -33 58 -56 -30 -47 88 9 84 -9
               -2 -21 -10 -44 25 -74 -88 140">
    <weight gauge="wear" is="-736 -736 -736 -736 -736 -11450 -24122"/>
    <weight gauge="defender-wear" is="21723 71615 63324 49271 40737 20439 10527"/>
    <weight gauge="breaking" is="-32247 -15800 -21698 -39442 -50128 -63749 -44842"/>
    <weight gauge="defender-breaking" is="87937 22921 7856 8834 11217 33516 35628"/>
    <weight gauge="heavy-weapons" is="272 272 272 272 272 272 1748"/>
    <weight gauge="defender-heavy-weapons" is="-296 -699 -1894 -1415 -544 -1242 -6597"/>
    <weight gauge="heavy-ready" is="622 2706 3774 4340 6497 6663 4915"/>
    <weight gauge="defender-heavy-ready" is="-2574 -588 -297 -297 -799 -3871 -297"/>
    <weight gauge="light-ready" is="68 309 713 90 262 533 68"/>
    <weight gauge="defender-light-ready" is="-103 -103 -103 -103 -103 -103 -659"/>
    <weight gauge="shelter" is="866 185 331 181 2420 1071 678"/>
    <weight gauge="defender-shelter" is="-119 -230 -569 -505 -383 -566 -414"/>
    <weight gauge="odds" is="2000 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="held" is="5110 1474 1474 1474 1474 1474 1474"/>
    <weight gauge="claimed" is="1278 1278 1278 1278 1278 1278 1278"/>
    <weight gauge="winning" is="14715 11044 11068 13095 16098 11373 7179"/>
    <weight gauge="defender-to-move" is="-4178 -3136 -1958 -2757 -2430 -572 -791"/>
    <weight gauge="all-share" is="2000 2000 2000 21515 23857 7008 2942"/>
    <weight gauge="close-share" is="2000 12096 3551 2000 2000 2000 2000"/>
    <weight gauge="wide-share" is="2000 8510 2000 2000 2000 2000 2000"/>
    <weight gauge="time-to-spare" is="2464 910 910 910 910 22462 10041"/>
    <weight gauge="cleared" is="12346 13154 8953 4072 2000 2000 2000"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24"
         base="-7048 -10495 -6539 -5383 -4919 -3856 -2800">
    <weight gauge="wear" is="-736 -736 -736 -736 -736 -2499 -3755"/>
    <weight gauge="defender-wear" is="31995 83132 79355 66250 57260 38587 10718"/>
    <weight gauge="breaking" is="-33522 -16262 -29463 -39914 -52196 -73663 -54510"/>
    <weight gauge="defender-breaking" is="85150 18195 3151 5768 6410 34262 41387"/>
    <weight gauge="heavy-weapons" is="272 2349 3054 4161 5310 5922 5193"/>
    <weight gauge="defender-heavy-weapons" is="-2223 -1689 -1431 -934 -941 -4011 -4417"/>
    <weight gauge="odds" is="2000 35787 2000 2000 2000 3188 6779"/>
    <weight gauge="held" is="6639 1474 1474 1474 1474 3781 2346"/>
    <weight gauge="defender-to-move" is="-4876 -3660 -2466 -2932 -1818 -60 -1160"/>
  </model>
</estimate>
