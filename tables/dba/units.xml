<?xml version="1.0" encoding="UTF-8"?>
<!-- A row for each troop type.
       move, broken   inches a turn in the open, and in broken ground (0: it cannot enter)
       range          inches of direct fire; a dash for those that do not shoot
       fire, close    what it adds to its die when shooting, and in melee or as a target
       depth          of its base, in inches; every base is 1 wide
     A star marks a figure from the published rules. -->
<!-- The published unit chart is not available, so these are Salient's own figures. -->
<table id="units" system="dba" title="Troop types" source="house" rule="DH1">
  <about>A siege battery's range counts only against marching; its rounds reach anywhere. Dismounted cavalry and
    Cossacks use the row "dismounted", and a cavalry HMG on foot is an HMG.</about>
  <columns by="figure">                 move broken range fire close depth</columns>
  <rows by="type">
    <row at="infantry">                  3     2     3     2    3    0.5</row>
    <row at="irregular">                 3     3     3     1    2    0.5</row>
    <row at="warband">                   4     3     2     1    4    0.5</row>
    <row at="gurkha">                    4     3     3     2    4    0.5</row>
    <row at="sturmtruppe">               4     3     2     3    4    0.5</row>
    <row at="flame">                     2     2     1     4    3    0.5</row>
    <row at="lmg">                       3     2     4     3    2    0.5</row>
    <row at="hmg">                       2     1     6     4    2    0.5</row>
    <row at="mortar">                    2     1     6     3    1    0.5</row>
    <row at="cavalry">                   6     3     -     -    3    0.8</row>
    <row at="cossack">                   6     3     -     -    3    0.8</row>
    <row at="dismounted">                3     2     3     2    2    0.8</row>
    <row at="cavalry-hmg">               5     2     -     -    1    0.8</row>
    <row at="wagon-mg">                  5     1     6     3    2    1</row>
    <row at="armoured-car">              8     0     4     3    3    1</row>
    <row at="light-tank">                4     2     4     3    4    1</row>
    <row at="heavy-tank">                3     2     5     4    5    1</row>
    <row at="field-battery">             3     1     10    4    2    1</row>
    <row at="heavy-battery">             1     0     12*   5    2    1</row>
    <row at="siege-battery">             0*    0*    12    5    1    1</row>
    <row at="observer">                  3     3     -     -    1    0.5</row>
    <row at="headquarters">              6     3     -     -    1    1</row>
    <row at="transport">                 4     2     -     -    1    1</row>
    <row at="lorry">                     8     0     -     -    1    1</row>
    <row at="train">                     12    -     -     -    1    1</row>
    <row at="aircraft">                  24    24    2     2    2    1</row>
    <row at="balloon">                   0     0     -     -    1    1</row>
    <row at="gunboat">                   6     -     10    4    5    2</row>
    <row at="wire">                      0     0     -     -    2    0.3</row>
  </rows>
</table>
