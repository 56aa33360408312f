function statements = code_statements(text)
%CODE_STATEMENTS Split MATLAB or Octave code into statements, without comments and strings.
%   Each has a row of words, and for each word its line and the number of brackets around it.
%   A string becomes the word "". The arguments of a command such as "format long" are dropped.

  text(text > 127) = '?';
  lines = regexp(text, '\r\n|\r|\n', 'split');
  blank = struct('words', {{}}, 'lines', [], 'depths', []);
  statements = blank([]);
  statement = blank;
  brackets = '';
  commentDepth = 0;
  for number = 1:numel(lines)
    rest = lines{number};
    if any(strcmp(strtrim(rest), {'%{', '#{'}))
      commentDepth = commentDepth + 1;
    elseif commentDepth > 0 && any(strcmp(strtrim(rest), {'%}', '#}'}))
      commentDepth = commentDepth - 1;
    end
    if commentDepth > 0
      continue;
    end
    rest = [' ', rest, newline()];
    while ~isempty(rest)
      [word, rest] = next_word(rest, statement.words, brackets);
      if any(strcmp(word, {',', ';', newline()})) && isempty(brackets)
        if ~isempty(statement.words)
          statements(end + 1) = statement; %#ok<AGROW>
        end
        statement = blank;
      elseif ~isempty(word)
        if any(strcmp(word, {')', ']', '}'}))
          brackets = brackets(1:end - 1);
        end
        statement.words{end + 1} = word;
        statement.lines(end + 1) = number;
        statement.depths(end + 1) = numel(brackets);
        if any(strcmp(word, {'(', '[', '{'}))
          brackets(end + 1) = word; %#ok<AGROW>
        elseif any(strcmp(word, {'else', 'try', 'otherwise'})) && numel(statement.words) == 1
          statement = blank;
        end
      end
    end
  end
  if ~isempty(statement.words)
    statements(end + 1) = statement;
  end
end

function [word, rest] = next_word(rest, before, brackets)
% The word is empty where text was skipped.
  start = find(rest ~= ' ' & rest ~= sprintf('\t'), 1);
  isSpaced = start > 1;
  rest = rest(start:end);
  followsValue = ~isempty(before) && is_value(before{end}, brackets);
  word = '';
  if strncmp(rest, '...', 3)
    rest = '';
  elseif any(rest(1) == '%#') || isempty(before) && rest(1) == '!'
    % A shell escape takes the rest of its line, as a comment does.
    word = rest(rest(1) == '!');
    rest = newline();
  elseif isSpaced && numel(before) == 1 && isvarname(before{1}) ...
      && ~isempty(regexp(rest, '^([\w''"]|-[A-Za-z])', 'once'))
    rest = regexprep(rest, '^(''[^'']*''|"[^"]*"|[^,;%#\n])+', '');
  elseif rest(1) == '"'
    escape = '""';
    if exist('OCTAVE_VERSION', 'builtin')
      escape = '""|\\.';
    end
    [word, rest] = deal('""', regexprep(rest, ['^"(', escape, '|[^"\n])*"?'], ''));
  elseif rest(1) == '''' && (~followsValue || isSpaced && ~isempty(brackets) && brackets(end) ~= '(')
    [word, rest] = deal('""', regexprep(rest, '^''(''''|[^''\n])*''?', ''));
  else
    number = '\d+(\.(?!\.\.)\d*)?([eEdD][+-]?\d+)?[ij]?';
    word = regexp(rest, ['^([A-Za-z_]\w*|', number, '|\.''|[=~!<>]=|[\s\S])'], 'match', 'once');
    rest = rest(numel(word) + 1:end);
  end
end

function yes = is_value(word, brackets)
% After a value, a quote transposes. Within brackets, "end" is a number.
  yes = ~isempty(regexp(word, '[\w)\]}''"]$', 'once')) && (~iskeyword(word) || ~isempty(brackets));
end
