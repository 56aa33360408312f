function [status, output, messages] = run_gridwright(words)
%RUN_GRIDWRIGHT Run the command line with the arguments WORDS, a cell array.

  program = getenv('GRIDWRIGHT');
  if isempty(program)
    program = 'gridwright';
  end
  [path, cleanup] = temporary_file(''); %#ok<ASGLU>
  command = strjoin(cellfun(@quote, [{program}, words], 'UniformOutput', false), ' ');
  [status, output] = system([command, ' 2> ', quote(path)]);
  messages = strtrim(fileread(path));
  % The codes with which shells say that there is no such command.
  if status == 127 || status == 9009
    messages = sprintf('%s\nPut gridwright on the PATH, or name it with setenv(''GRIDWRIGHT'', ...).', messages);
  end
end

function quoted = quote(text)
  if ispc()
    quoted = ['"', text, '"'];
  else
    quoted = ['''', strrep(text, '''', '''\'''''), ''''];
  end
end
