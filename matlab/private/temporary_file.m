function [path, cleanup] = temporary_file(text)
%TEMPORARY_FILE Write TEXT to a file that lasts as long as CLEANUP does.

  path = tempname();
  file = fopen(path, 'w');
  if file < 0
    error('gridwright:solver', 'gridwright: cannot write %s', path);
  end
  cleanup = onCleanup(@() delete(path));
  fprintf(file, '%s', text);
  fclose(file);
end
