function kind = prohibited_kind(name)
%PROHIBITED_KIND Which of the contest's prohibitions the function NAME falls under, or ''.

  kinds = {
    'MEX-files', 'mex|mkoctfile|loadlibrary|calllib'
    'Java', 'javax?|java(Object|Method|Array|addpath)\w*|import'
    'ActiveX', 'actx\w+'
    'Simulink', 'sim|simulink|(open|load|new|close|save|find)_system|(get|set)_param|add_(block|line)'
    'graphics', ['figure|axes|axis|gc[afo]|cl[af]|close|hold|grid|box|drawnow|get|set|subplot|', ...
      'plot3?|ezplot|fplot|line|patch|text|title|[xyz]label|legend|bar|hist|histogram|scatter3?|', ...
      'surf|mesh|contourf?|image|imagesc|imshow|pcolor|spy|colormap|colorbar|waitbar|msgbox|', ...
      'ui(control|menu|figure)']
    'evaluating text', 'eval|evalc|evalin|assignin|feval|builtin|inline|str2num|run|source'
    'function handles', '@|str2func|func2str'
    'shell escapes', '!|system|dos|unix|shell_cmd|perl|popen2?|exec|gridwright_solver'
    'file I/O', ['f(open|close|read|write|scanf|getl|gets|puts|seek|tell|rewind|flush)|fileread|', ...
      'load|save|diary|importdata|textscan|matfile|(csv|dlm|xls|text|im|url|web)(read|write)|', ...
      '(read|write)(table|matrix|cell|lines)|dir|ls|cd|delete|unlink|(mk|rm)dir|(copy|move)file']
    'printing', 'disp|display|fdisp|f?printf|puts|print|warning|echo'
    'debugging', 'db(stop|clear|cont|step|stack|status|type|up|down|quit)|keyboard|input|profile'
    'timing', 'tic|toc|flops|clock|pause|cputime|etime|timeit|timer|now|time|datetime'
    'error', 'error|rethrow|throw'
    'clear', 'clear|clearvars'
    'persistent', 'persistent'
  };
  matches = ~cellfun('isempty', regexp(name, strcat('^(', kinds(:, 2), ')$'), 'once'));
  kind = ['', kinds{find(matches, 1), 1}];
end
