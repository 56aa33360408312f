function numbers = json_numbers(json, name)
%JSON_NUMBERS The numbers in a field of one JSON object, as a column. A null is NaN.
%   Octave's jsondecode can be off in the last digit, and sscanf is not.

  value = regexp(json, ['"', name, '":([^"]*)'], 'tokens', 'once');
  numbers = sscanf(regexprep(strrep(value{1}, 'null', 'NaN'), '[\[\],}]', ' '), '%f');
end
