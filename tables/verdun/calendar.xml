<?xml version="1.0" encoding="UTF-8"?>
<!-- A row for each turn: its date, which the variants go by, and how many German and French
     batteries have shells to fire in it. -->
<table id="calendar" system="verdun" title="Calendar and shells" source="house" rule="VH9, VH16">
  <about>A day a turn through 1 March, then three. German shells dwindle as the French grow.</about>
  <columns by="figure">date german-guns french-guns</columns>
  <rows by="turn">
    <row at="1">1916-02-21 14 6</row>
    <row at="2">1916-02-22 12 6</row>
    <row at="3">1916-02-23 10 6</row>
    <row at="4">1916-02-24 10 6</row>
    <row at="5">1916-02-25 10 6</row>
    <row at="6">1916-02-26 8 8</row>
    <row at="7">1916-02-27 8 8</row>
    <row at="8">1916-02-28 6 8</row>
    <row at="9">1916-02-29 6 8</row>
    <row at="10">1916-03-01 6 8</row>
    <row at="11">1916-03-04 6 8</row>
    <row at="12">1916-03-07 6 8</row>
    <row at="13">1916-03-10 6 8</row>
    <row at="14">1916-03-13 6 8</row>
    <row at="15">1916-03-16 6 8</row>
    <row at="16">1916-03-19 6 8</row>
  </rows>
</table>
