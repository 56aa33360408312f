function [solution, info] = gridwright_solver(puzzle, list, seconds)
%GRIDWRIGHT_SOLVER Fill a sum-grid so that its rows, columns and boxes sum evenly.
%   SOLUTION = GRIDWRIGHT_SOLVER(PUZZLE, LIST) puts a different entry of LIST in
%   each zero of PUZZLE, a grid of 4, 9, 16 or 25 rows.
%
%   SOLUTION = GRIDWRIGHT_SOLVER(PUZZLE, LIST, SECONDS) searches for that long.
%
%   [SOLUTION, INFO] = GRIDWRIGHT_SOLVER(...) also gives INFO.error, INFO.bound,
%   INFO.target and INFO.optimal.
%
%   The work is done by the gridwright command, which must be on the PATH or
%   be named by the environment variable GRIDWRIGHT.

  validateattributes(puzzle, {'numeric'}, {'2d', 'real', 'nonempty'}, 'solver', 'puzzle');
  validateattributes(list, {'numeric'}, {'real'}, 'solver', 'list');
  options = {};
  if nargin > 2
    validateattributes(seconds, {'numeric'}, {'scalar', 'real'}, 'solver', 'seconds');
    options = {'--time', sprintf('%.17g', seconds)};
  end

  % Seventeen figures carry a double exactly, there and back.
  rowFormat = [repmat(' %.17g', 1, size(puzzle, 2)), '\n'];
  [path, cleanup] = temporary_file(sprintf('puzzle = [%s];\nlist = [%s];\n', ...
    sprintf(rowFormat, full(double(puzzle)).'), sprintf(' %.17g', full(double(list))))); %#ok<ASGLU>
  [status, output, messages] = run_gridwright([{'solve', '--json'}, options, {path}]);
  if status ~= 0
    error('gridwright:solver', 'solver: %s', strrep(messages, path, 'the arguments'));
  end

  solution = reshape(json_numbers(output, 'solution'), size(puzzle)).';
  info = struct('error', json_numbers(output, 'error'), 'bound', json_numbers(output, 'bound'), ...
    'target', json_numbers(output, 'target'), 'optimal', ~isempty(strfind(output, '"optimal"')));
end
