#include <iostream>
#include <vector>
using namespace std;

// @if=weights
$Move = Move
$Cost = Cost
$unreached = INF
$number = long long
using Cost = $number;
const Cost INF = 1e18;
struct Move { int to; Cost weight; };

// @end
// @if=!weights
$Move = int
$Cost = int
$unreached = -1
// @end
