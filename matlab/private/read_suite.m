function suite = read_suite(source)
%READ_SUITE A struct array with the fields puzzle and list, from a file, a struct or nothing.

  if isstruct(source)
    if isempty(source) || ~all(isfield(source, {'puzzle', 'list'}))
      error('gridwright:runcontest', 'runcontest: a suite needs the fields puzzle and list');
    end
    suite = source;
  elseif isempty(source)
    suite = printed_by({'test', 'sumgrid', '--print', 'suite'});
  else
    path = char(source);
    if ~isfile(path) && isfile([path, '.mat'])
      path = [path, '.mat'];
    end
    suite = as_saved(path);
    if isempty(suite)
      suite = printed_by({'cases', '--puzzle', 'sumgrid', '--', path});
    end
  end
end

function suite = as_saved(path)
% The contest's own form reaches the entry untouched, with each list a row or a column as it was.
  suite = [];
  try
    saved = load(path);
    if all(isfield(saved.testsuite, {'puzzle', 'list'}))
      suite = saved.testsuite;
    end
  catch
    % The command line reads the other forms, and says what is wrong with a broken file.
  end
end

function suite = printed_by(words)
  [status, output, messages] = run_gridwright(words);
  if status ~= 0
    error('gridwright:runcontest', 'runcontest: %s', regexprep(messages, '^error: ', ''));
  elseif ~isempty(messages)
    disp(messages);
  end
  lines = strsplit(strtrim(output), newline());
  suite = struct('puzzle', cell(size(lines)), 'list', []);
  for index = 1:numel(lines)
    cells = json_numbers(lines{index}, 'puzzle');
    suite(index).puzzle = reshape(cells, sqrt(numel(cells)), []).';
    suite(index).list = json_numbers(lines{index}, 'list').';
  end
end
