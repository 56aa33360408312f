function folder = find_entry()
%FIND_ENTRY The folder of the first solver.m on the path that is not Gridwright's own.

  for candidate = [{pwd()}, strsplit(path(), pathsep())]
    folder = candidate{1};
    % Any copy of our folder is known by its other files.
    isOurs = isfile(fullfile(folder, 'private', 'find_entry.m')) ...
      && isfile(fullfile(folder, 'solver.m')) ...
      && ~isempty(strfind(fileread(fullfile(folder, 'solver.m')), 'gridwright_solver(varargin{:})'));
    if ~isOurs && isfile(fullfile(folder, 'solver.m'))
      return;
    end
  end
  starter = fullfile(fileparts(fileparts(mfilename('fullpath'))), 'entry', 'solver.m');
  error('gridwright:runcontest', ...
    'runcontest: there is no solver.m of yours in this folder or on the path. To start one, copy %s', ...
    starter);
end
