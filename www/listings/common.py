import sys
# @if=weights
from math import inf
$unreached = inf
# @end
$unreached = -1  # @if=!weights


