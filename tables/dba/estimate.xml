<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate" system="dba" source="house"
          title="Who is winning in any scenario" games="1500" seed="1">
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
  <fitted table="outcomes" digest="ee3726905d140964"/>
  <fitted table="units" digest="926ca10e7d7d3111"/>
  <fitted table="figures" digest="fab420edd19f8edf"/>

  <model mode="play" left="0 1 3 6 10 16 24"
         base="-2198 -1895 453 2362 2859 2189 104">
    <weight gauge="wear" is="-726 -726 -726 -726 -726 -11818 -10801"/>
    <weight gauge="defender-wear" is="51216 36824 34934 35045 30412 20881 12629"/>
    <weight gauge="breaking" is="-49129 -18125 -24358 -41409 -51172 -43120 -28652"/>
    <weight gauge="defender-breaking" is="78216 33521 21751 11321 6056 8064 5657"/>
    <weight gauge="heavy-weapons" is="115 400 115 115 115 115 154"/>
    <weight gauge="defender-heavy-weapons" is="-224 -979 -1422 -224 -224 -1241 -1617"/>
    <weight gauge="heavy-ready" is="107 1309 1831 2013 592 107 140"/>
    <weight gauge="defender-heavy-ready" is="-4658 -3335 -3366 -2603 -2232 -2318 -230"/>
    <weight gauge="light-ready" is="58 58 58 58 58 58 58"/>
    <weight gauge="defender-light-ready" is="-4141 -2266 -1837 -2249 -2033 -1377 -590"/>
    <weight gauge="shelter" is="1577 614 187 187 749 1108 704"/>
    <weight gauge="defender-shelter" is="-306 -485 -724 -641 -334 -345 -203"/>
    <weight gauge="odds" is="2000 2000 2000 2000 2000 11925 12609"/>
    <weight gauge="held" is="514 519 514 514 514 514 514"/>
    <weight gauge="claimed" is="523 975 523 523 523 523 523"/>
    <weight gauge="winning" is="10459 1588 1433 1433 1433 1653 1433"/>
    <weight gauge="defender-to-move" is="-7674 -5759 -2544 -3263 -2036 -367 476"/>
    <weight gauge="all-share" is="2000 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="close-share" is="1500 10217 8313 1500 1500 1500 1500"/>
    <weight gauge="wide-share" is="2000 13340 10200 2000 2000 2000 2000"/>
    <weight gauge="time-to-spare" is="1300 1300 1300 1300 1300 9430 11331"/>
    <weight gauge="cleared" is="2000 2000 2000 2000 2000 2000 2000"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24"
         base="-8415 -8374 -5059 -3977 -1429 -804 -1372">
    <weight gauge="wear" is="-726 -726 -726 -726 -726 -968 -17828"/>
    <weight gauge="defender-wear" is="32291 60525 61324 70297 52584 35285 10969"/>
    <weight gauge="breaking" is="-63635 -15752 -24920 -43471 -54883 -86986 -67543"/>
    <weight gauge="defender-breaking" is="120452 32945 21342 1360 832 16478 16509"/>
    <weight gauge="heavy-weapons" is="115 2312 1541 1460 115 115 115"/>
    <weight gauge="defender-heavy-weapons" is="-224 -997 -2408 -224 -224 -1018 -2856"/>
    <weight gauge="odds" is="2000 18371 2000 2000 2000 12920 52992"/>
    <weight gauge="held" is="43576 12588 514 514 514 514 514"/>
    <weight gauge="defender-to-move" is="-9582 -7192 -1684 -3807 -2366 -578 392"/>
  </model>
</estimate>
