function uses = prohibited_uses(folder)
%PROHIBITED_USES What the contest prohibited in FOLDER's solver.m and the files there that it calls.
%   Each use has the fields file, line, name and kind.

  uses = struct('file', {}, 'line', {}, 'name', {}, 'kind', {});
  files = {'solver.m'};
  index = 1;
  while index <= numel(files)
    [names, lines] = calls(code_statements(fileread(fullfile(folder, files{index}))));
    [distinct, ~, nameOfCall] = unique(names);
    kinds = cell(size(distinct));
    for place = 1:numel(distinct)
      [kinds{place}, helper] = look_up(distinct{place}, folder);
      files = [files, setdiff(helper, files)]; %#ok<AGROW>
    end
    for call = find(~cellfun('isempty', kinds(nameOfCall(:).')))
      uses(end + 1) = struct('file', files{index}, 'line', lines(call), 'name', names{call}, ...
        'kind', kinds{nameOfCall(call)}); %#ok<AGROW>
    end
    index = index + 1;
  end
end

function [kind, helper] = look_up(name, folder)
% A file of the entrant's own takes the place of a built-in function of its name.
  [kind, helper] = deal('', {});
  for stem = {fullfile('private', name), name}
    path = fullfile(folder, stem{1});
    if isfile([path, '.', mexext()]) || isfile([path, '.oct'])
      kind = 'MEX-files';
      return;
    elseif isfile([path, '.m']) && ~strcmp(name, 'gridwright_solver')
      helper = {[stem{1}, '.m']};
      return;
    end
  end
  kind = prohibited_kind(name);
end

function [names, lines] = calls(statements)
% The names that are no variable, field or function of this file, with each @ and shell escape.
  [names, defined, variables] = deal({});
  [lines, scopes] = deal([]);
  scope = 1;
  variables{scope} = {};
  for statement = statements
    words = statement.words;
    isName = ~cellfun('isempty', regexp(words, '^[A-Za-z_]', 'once')) ...
      & ~strcmp([{''}, words(1:end - 1)], '.');
    equals = find(strcmp(words, '=') & statement.depths == 0, 1);
    if strcmp(words{1}, 'function')
      scope = scope + 1;
      variables{scope} = words(isName);
      defined = [defined, words(min(max([equals, 1]) + 1, end))]; %#ok<AGROW>
    else
      variables{scope} = [variables{scope}, words(assigned(statement, isName, equals))];
    end
    isUse = isName | strcmp(words, '@');
    isUse(1) = isUse(1) || strcmp(words{1}, '!');
    names = [names, words(isUse)]; %#ok<AGROW>
    lines = [lines, statement.lines(isUse)]; %#ok<AGROW>
    scopes = [scopes, repmat(scope, 1, nnz(isUse))]; %#ok<AGROW>
  end
  isCall = true(size(names));
  for scope = 1:numel(variables)
    isCall(scopes == scope) = ~ismember(names(scopes == scope), [variables{scope}, defined]);
  end
  [names, lines] = deal(names(isCall), lines(isCall));
end

function places = assigned(statement, isName, equals)
% Where the statement names a variable that it sets or declares.
  words = statement.words;
  if any(strcmp(words{1}, {'global', 'persistent'}))
    places = 1 + find(isName(2:min([equals, end])));
  elseif any(strcmp(words{1}, {'for', 'parfor'}))
    places = 1 + find(isName(2:end), 1);
  elseif strcmp(words{1}, '[')
    places = find(isName(1:equals) & statement.depths(1:equals) == 1);
  else
    places = find(isName(1:equals) & statement.depths(1:equals) == 0, 1, 'last');
  end
end
