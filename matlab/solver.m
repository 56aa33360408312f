function [solution, info] = solver(puzzle, list, seconds)
%SOLVER Fill a sum-grid so that its rows, columns and boxes sum evenly.
%   SOLUTION = SOLVER(PUZZLE, LIST) puts a different entry of LIST in each zero
%   of PUZZLE, a grid of 4, 9, 16 or 25 rows.
%
%   SOLUTION = SOLVER(PUZZLE, LIST, SECONDS) searches for that long.
%
%   [SOLUTION, INFO] = SOLVER(...) also gives INFO.error, INFO.bound,
%   INFO.target and INFO.optimal.
%
%   The work is done by the gridwright command, which must be on the PATH or
%   be named by the environment variable GRIDWRIGHT.

  validateattributes(puzzle, {'numeric'}, {'2d', 'real', 'nonempty'}, 'solver', 'puzzle');
  validateattributes(list, {'numeric'}, {'real'}, 'solver', 'list');
  options = '';
  if nargin > 2
    validateattributes(seconds, {'numeric'}, {'scalar', 'real'}, 'solver', 'seconds');
    options = sprintf(' --time %.17g', seconds);
  end
  program = getenv('GRIDWRIGHT');
  if isempty(program)
    program = 'gridwright';
  end

  path = tempname();
  file = fopen(path, 'w');
  if file < 0
    error('gridwright:solver', 'solver: cannot write %s', path);
  end
  cleanup = onCleanup(@() delete(path));
  % Seventeen figures carry a double exactly, there and back.
  rowFormat = [repmat(' %.17g', 1, size(puzzle, 2)), '\n'];
  fprintf(file, 'puzzle = [%s];\n', sprintf(rowFormat, full(double(puzzle)).'));
  fprintf(file, 'list = [%s];\n', sprintf(' %.17g', full(double(list))));
  fclose(file);

  command = [quote(program), ' solve --json', options, ' ', quote(path), ' 2>&1'];
  [status, output] = system(command);
  if status ~= 0
    error('gridwright:solver', 'solver: %s', strtrim(strrep(output, path, 'the arguments')));
  end

  solution = reshape(field(output, 'solution'), size(puzzle)).';
  info = struct('error', field(output, 'error'), 'bound', field(output, 'bound'), ...
    'target', field(output, 'target'), 'optimal', ~isempty(strfind(output, '"optimal"')));
end

function numbers = field(json, name)
% Octave's jsondecode can be off in the last digit, and sscanf is not.
  value = regexp(json, ['"', name, '":([^"]*)'], 'tokens', 'once');
  numbers = sscanf(regexprep(value{1}, '[\[\],]', ' '), '%f');
end

function quoted = quote(text)
  if ispc()
    quoted = ['"', text, '"'];
  else
    quoted = ['''', strrep(text, '''', '''\'''''), ''''];
  end
end
