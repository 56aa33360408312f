function solution = solver(puzzle, list)
%SOLVER A legal entry to start from. Copy it to a folder of your own.
%   It fills the empty cells in order, then tries swaps and keeps those that help.

  side = size(puzzle, 1);
  order = round(sqrt(side));
  empty = find(puzzle == 0);
  solution = puzzle;
  solution(empty) = list(1:numel(empty));
  if isempty(empty)
    return;
  end

  % weights * solution(:) is each row's, column's and box's distance from the target.
  [row, column] = ndgrid(1:side);
  block = order * floor((row - 1) / order) + ceil(column / order);
  unit = (1:side).';
  weights = [unit == row(:).'; unit == column(:).'; unit == block(:).'] - 1 / side;
  distance = weights * solution(:);

  % The entry at each place of the list stands in that empty cell, or is left over.
  list = list(:).';
  effect = [weights(:, empty), zeros(3 * side, numel(list) - numel(empty))];
  for pass = 1:10
    for place = 1:numel(empty)
      swapped = distance + (effect(:, place) - effect) .* (list - list(place));
      [~, other] = min(sum(abs(swapped), 1));
      distance = swapped(:, other);
      list([place, other]) = list([other, place]);
    end
  end
  solution(empty) = list(1:numel(empty));
end
